assembly:
  standees: >-
    **Pieces that stand up.** Cut the solid lines, and fold the dashed ones away from you to make a tent. Glue one flap
    over the other for a floor.
  pawns: >-
    **Pawns.** Cut the solid lines, and fold the dashed ones away from you to make a tent. Glue one flap over the other
    for a floor.
  first_player: "**The first-player marker** is folded and glued like the other pieces that stand up."
  track: "**The underdog track** and its counters stay flat: just cut them out."

book:
  example: Example
  rulings_explained: >-
    A little house marks a *house ruling*. From there to the end of its paragraph, we settle something that the original
    rules leave open.
  named_by_symbol: In the examples, each player is called after the symbol on their pieces.
  player_range: The game is for 2 to 6 players.

moose:
  poses: WHAT DID YOU ROLL?
  pawn: "{player} pawn"
  dice: "{n} dice"
  aid_roll_how: Walk the sum of both dice. On an arrow? Follow it.
  aid_roll_to_a_rule: Walk the sum of both dice. Obey any arrow and your space’s rule.
  aid_stop_how: If your roll takes you there, your turn is over.
  aid_spar_how: "Anywhere but START. One die each: the higher walks {prize}."
  told_crossing: But the Moose Crossing on {space} stops the walk early, and the turn is over.
  told_fast_track: Space {space} is a FAST TRACK, which carries {player} to {end}.
  told_go_back: Space {space} is a GO BACK, which carries {player} to {end}.

moose_book:
  meals: There are {n} MEAL cards.
  meals_one: There is 1 MEAL card.
  mayhem: The other {n} are MAYHEM cards.
  mayhem_one: The other one is a MAYHEM card.
  blanks: Of those, {n} are left blank for your own ideas.
  blanks_one: Of those, 1 is left blank for your own ideas.
  dice: "Each side of a die shows a pose and its number:"
  plain_dice: Each pose is as likely as any other, so two ordinary dice will do instead.
  own_dice: >-
    Each pose is as likely as any other, and this board gives the poses its own numbers. With ordinary dice, a 1 is the
    first pose above, a 2 the second, and so on.
  set_up_cards: "**Shuffle the cards** into one pile, and lay it face down on DRAW PILE."
  set_up_blanks: "**Take out the blank cards** that nobody has filled in. Shuffle the rest into one pile, and lay it face down on DRAW PILE."
  set_up_pawns: "**Choose a pawn** each, and stand it on START."
  set_up_first: "**Roll one die** each. The highest roll begins, and play goes on round the table from left to right."
  roll: >-
    **Roll** both dice, add their numbers, and walk your pawn that many spaces. If you end on a FAST TRACK or a GO BACK,
    follow its arrow.
  draw: Otherwise **draw** one card, and do what it says. Then lay it on DISCARDS, unless it says KEEP.
  one_card: If it moves you, do not draw again where you land.
  spar: If another pawn is on your space now, **spar** with its player (see *Sparring*).
  look_both_ways: Every pawn stops to look both ways, even with steps to spare. Next turn, you roll and walk on as usual.
  crossing_ruling: >-
    When your *roll* ends on a crossing, you draw no card and do not spar. Every walk forward stops at the first crossing,
    also when a card or a spar moves you. Walking back, you pass crossings by, and never go further back than START.
  sparring_rule: >-
    Lock antlers! Both players roll one die, and whoever rolls higher walks {spar_prize} spaces ahead. The loser stays put.
  crowded_spar: >-
    If several pawns share your space, choose one of them. Nobody spars for sharing START, but you do on a crossing if a
    card took you there.
  swap_ruling: "**Swaps.** The two pawns only change spaces. Nobody walks, so no crossing or arrow counts."
  arrows: On a card, an arrow to the right sends you ahead, and an arrow to the left sends you back.
  homemade: More about these cards
  extended: "**Extended.** Roll only one die each turn, for a longer walk."
  brief_set_up: Shuffle the cards into one pile. Stand the pawns on START, and roll one die each to see who begins.
  brief_set_up_blanks: >-
    Leave out the blank cards, and shuffle the rest into one pile. Stand the pawns on START, and roll one die each to see
    who begins.
  brief_roll: "**Roll** both dice, and walk their sum. Follow the arrow if you end on a FAST TRACK or a GO BACK."
  brief_stop: "**A Moose Crossing stops you.** If your roll takes you there, your turn is over."
  brief_spar: "**Sharing a space? Spar,** anywhere but on START. Roll one die each, and the higher walks {spar_prize} ahead."
  brief_extended: "**Extended:** roll only one die."

jungle:
  aid_title: WHERE IS IT PUSHED TO?
  told_rolled: "{piece} moves {die}, to {stop}."
  told_rival: "{piece}, a rival, is pushed to the snake on {stop}."
  told_second_push: "{piece} is pushed a second time: one square, to {stop}."
  told_own_side: "{piece} is on the same side: one square, to {stop}."
  told_no_snake: "{piece} has no snake ahead: one square, to {stop}."
  told_third_push: "{piece} is pushed a third time, to the first clear square: {stop}."
  told_back_on_top: It pops up at the top again.
  told_retires: That elephant retires.
  told_climbs: It climbs to {rest}.
  told_slides: It slides to {rest}.
  told_step: "({number})\_{step}"

jungle_book:
  stampede_one: The race
  board: This board has {size} squares. Square 1 is at the bottom left, and each row turns back on the one below.
  ladders: There are {n} ladders to climb.
  ladders_one: There is 1 ladder to climb.
  snakes: Watch out for the {n} snakes!
  snakes_one: Watch out for the snake!
  plain_dice: Three ordinary dice will do in place of the paper ones.
  set_up_herds: >-
    **Agree on the size of a herd,** from 2 to 7 elephants. Each player takes that many of one colour and symbol, and
    stands them on START.
  set_herds: "**Each player takes {n} elephants** of one colour and symbol, and stands them on START."
  set_herds_one: "**Each player takes one elephant,** and stands it on START."
  time: This board takes {time} for {table}.
  bigger_herds: Bigger herds take much longer.
  set_up_mice: "**Agree on 4 to 8 Chaos Mice,** and stand them in their place at the top. They belong to nobody."
  set_mice: "**Stand the {n} Chaos Mice** in their place at the top. They belong to nobody."
  set_mice_one: "**Stand the Chaos Mouse** in its place at the top. It belongs to nobody."
  set_up_track: "**Lay out the underdog track.** Each player puts one of their counters on each 0."
  set_up_first: "**Choose who goes first,** and take turns round the table."
  set_up_marker: That player keeps the first-player marker all game.
  waiting_places: >-
    START counts as square 0, and the mice’s place as square {size}. Those two hold any number of pieces, and nobody is
    pushed there.
  waiting_places_one: >-
    START counts as square 0, and the mouse’s place as square {size}. Those two hold any number of pieces, and nobody is
    pushed there.
  waiting_places_no_mice: START counts as square 0. It holds any number of elephants, and nobody is pushed there.
  turn_mice: "**First player only: move the mice.** Each runs down the board by a roll of its own (see *The Chaos Mice*)."
  turn_mice_one: "**First player only: move the mouse.** It runs down the board by a roll of its own (see *The Chaos Mouse*)."
  underdog: Who is the underdog?
  score: >-
    Your score is the sum of your elephants’ squares. One on START counts as 0, and one in the grazing area as {size}. All
    who share the lowest score are underdogs, unless every player is level, as on the first turn.
  score_one: >-
    Your score is the number of your elephant’s square, so the underdog is whoever is furthest behind. All who share the
    lowest score are underdogs, unless every player is level, as on the first turn.
  track: >-
    **The underdog track** keeps the scores. Whenever one of your elephants moves, even by a push, count on or back by as
    much with your counters. The track itself shows how.
  pushing_rule: The piece that arrives takes the square, and the piece that stood there is pushed forward.
  mice_are_a_side: The mice together are one more side.
  mice_are_a_side_one: The mouse is one more side.
  ripples_rule: A pushed piece climbs or slides as usual. Then it pushes whatever stands where it comes to rest, and so on.
  pusher: The pusher is always the piece that has just arrived.
  first_mover: The piece that moved first can be pushed too.
  forward: "Forward is the pushed piece’s own way: up for an elephant, and down for a mouse."
  forward_no_mice: Forward is up the board.
  rival: Pushed by a rival
  rival_rule: A piece of another side goes **on to the next snake’s head,** and down that snake.
  rival_ruling: It passes over ladders and other pieces. With no snake’s head ahead of it, it goes one square.
  own: Pushed by its own side
  own_rule: A piece of the same side goes only **one square** forward.
  second: Pushed a second time
  second_rule: Pushed again in the same turn, by anyone, a piece goes only **one square.**
  third_push: Pushed a third time
  third_rule: >-
    The piece goes to the **first clear square** ahead: one that is empty, and where no snake or ladder starts. Without this,
    pieces could chase each other round a snake for ever.
  pushed_mouse: Pushing a mouse
  pushed_mouse_rule: >-
    A mouse is pushed like any other piece, but its way forward is *down*. So an elephant sends it to the next snake’s
    head *below* it.
  pushed_piece: Who is pushed?
  goes: Where to?
  is_rival: A **rival**, for the first time this turn.
  to_snake: On to the next snake’s head, and down it.
  is_own_side: The pusher’s **own side**, or anyone for the **second** time.
  is_second_push: Anyone, for the **second** time.
  one_square: One square forward.
  is_third_push: Anyone, for the **third** time.
  to_clearing: To the first empty square where no snake or ladder starts.
  brief_mice: "**First player only:** roll for each **mouse**, which runs down 2 to 6 squares."
  brief_mice_one: "**First player only:** roll for the **mouse**, which runs down 2 to 6 squares."

classic_book:
  plain_die: An ordinary die will do in place of the paper one.
  set_up_pawns: "**Each player takes one pawn,** and stands it on START."
  set_up_first: "**Choose who goes first,** and hand them the die. Take turns round the table."
  only_where_you_stop: Only the square that you stop on counts. Any number of pawns may share a square.
  ladders: Up the ladders
  ladder_rule: The tag at a ladder’s foot says where it takes you. You never go down a ladder.
  snakes: Down the snakes
  snake_rule: The tag at a snake’s head says where it takes you. You never go up a snake.
  told_rolls: "{player}, on {square}, rolls a {die}."
  told_rolls_from_start: "{player}, on START, rolls a {die}."
  told_stops: That leads to {stop}.
  told_stay: That would pass {top}, so {player} stays on {stop}.
  told_bounce: That is {up} up to {top}, and {back} back to {stop}.
  told_pass: That is more than enough to reach {top}.
  brief_set_up: Stand one pawn each on START, and choose who goes first.
