jungle:
  first_player: First-player marker
  first_player_title: FIRST PLAYER
  first_player_mice: After your turn, move the mice!
  first_player_mice_one: After your turn, move the mouse!
  track: Underdog track
  track_title: WHO IS THE UNDERDOG?
  track_lowest: The herd with the lowest score rolls {dice} dice.
  track_ties: On the same stone? The lower number in the river decides. All who tie are underdogs, unless every player is level.
  track_how: >-
    Your score is the sum of your elephants’ squares, with {top} for each that has retired. Whenever one moves or is
    pushed, count on or back by as much. For {score}, put your counters on {stones}.
  counter: "{player} counter"
  counters: "{n} counters"
