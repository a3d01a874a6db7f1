jungle:
  finish: FINISH
  start_note_one: Elephants wait here, on square 0.
  start_note_stay: Pawns wait here. The first to land exactly on {top} wins. If you roll too high, stay where you are.
  start_note_bounce: Pawns wait here. The first to land exactly on {top} wins. If you roll too high, bounce back.
  start_note_pass: Pawns wait here. The first to reach or pass {top} wins.
  nest_one: CHAOS MOUSE
  nest_note_one: "waits here: it counts as square {top}"
  pawn: "{player} pawn"
  pawns: "{n} pawns"
  aid_footnote_no_mice: "Roll {dice} dice (underdog: {underdog_dice}) and use one."
  aid_footnote_one: "Roll {dice} dice (underdog: {underdog_dice}) and use one. The mouse moves after the first player."
  told_miss: "{player} rolled on to {square}, and so misses a turn."
  told_again: "{player} rolled on to {square}, and so takes another turn."

assembly:
  borrow_pawns_one: Borrow an ordinary die and pawns, and read the rules on screen.
  borrow_dice_one: Borrow an ordinary die, and read the rules on screen. That is enough for {table}.
  dice_one: "**The die.** Cut round the tabs, fold every dashed line, and glue the tabs inside."

# In this section, a line about herds takes its form from the number of elephants in one, and a line about mice from
# the number of mice.
jungle_book:
  stampede_story: >-
    The sweetest grass grows at the top of the jungle, and your elephants want it. Climb the ladders, dodge the snakes and
    shove your rivals aside. The first player to bring a whole herd to the grazing area wins.
  stampede_story_one: >-
    The sweetest grass grows at the top of the jungle, and your elephant wants it. Climb the ladders, dodge the snakes and
    shove your rivals aside. The first player to bring an elephant to the grazing area wins.
  beware: But beware of the Chaos Mice!
  beware_one: But beware of the Chaos Mouse!
  set_players: This kit is made for {players} players.
  set_herds: Each player takes {n} elephants of one colour and symbol, and stands them on START. This board takes {time} for {table}.
  set_herds_one: Each player takes one elephant, and stands it on START. This board takes {time} for {table}.
  set_mice: Stand the {n} Chaos Mice in their place at the top. They belong to nobody.
  set_mice_one: Stand the Chaos Mouse in its place at the top. It belongs to nobody.
  few_elephants: One elephant each is a house rule, outside the original game’s {fewest} to {most}.
  few_mice: Playing with {n} Chaos Mice is a house rule, outside the original game’s {fewest} to {most}.
  few_mice_one: Playing with one Chaos Mouse is a house rule, outside the original game’s {fewest} to {most}.
  table_no_mice: "{players} with {elephants} each"
  waiting_places_one: >-
    The game is for 2 to 6 players. START counts as square 0, and the mouse’s place as square {size}. Those two hold any
    number of pieces, and nobody is pushed there.
  waiting_places_no_mice: >-
    The game is for 2 to 6 players. START counts as square 0. It holds any number of elephants, and nobody is pushed there.
  move_one: "**Pick one die.** Move your elephant up by exactly that number. It may not go past square {size}."
  push_no_mice: "**Push** any elephant that stands where you come to rest. A square holds only one."
  score_one: >-
    Your score is the number of your elephant’s square. All who share the lowest score are underdogs, unless every player
    is level.
  labels: Squares with words or pictures are the board maker’s own. They do not change a move, unless these rules say so.
  rule_squares: Squares with a rule
  miss_one: "**Miss a turn** (square {squares}): when your next turn comes, you do not roll."
  miss: "**Miss a turn** (squares {squares}): when your next turn comes, you do not roll."
  again_one: "**Take another turn** (square {squares}): roll and move again at once."
  again: "**Take another turn** (squares {squares}): roll and move again at once."
  other_squares: "{n} more"
  rule_squares_who: >-
    A square’s rule holds for you when your own die brings your elephant to rest there, even by way of a snake or a ladder.
    It never holds for a piece that is pushed there.
  rule_squares_mice: >-
    Nor does it hold for a mouse. The mice still move once a round, after the first player’s last turn of it, be that a
    missed turn or an extra one.
  rule_squares_mice_one: >-
    Nor does it hold for the mouse. The mouse still moves once a round, after the first player’s last turn of it, be that a
    missed turn or an extra one.
  pushing_rule: The piece that arrives takes the square, and the piece that stood there is pushed forward.
  herd_is_a_side: Each player’s herd is a side.
  herd_is_a_side_one: Each player’s elephant is a side by itself.
  mice_are_a_side: The mice are one more.
  mice_are_a_side_one: The mouse is one more.
  how_far: "How far a piece goes depends on who pushed it:"
  is_second_push: is pushed for the **second** time this turn
  forward_no_mice: >-
    Forward is up the board. On its way to a snake, a pushed elephant passes over ladders and other elephants. With no
    snake’s head ahead of it, it goes one square.
  sides: >-
    The pusher is always the piece that has just arrived, whoever’s turn it is. The piece that moved first can be pushed
    like any other.
  no_clearing_no_mice: If there is no clear square ahead, the elephant goes to the top.
  mice_one: The Chaos Mouse
  mice_rule_one: >-
    Once a round, straight after the first player’s turn, the mouse runs *down* the board by 2 to 6 squares. It climbs
    ladders, slides down snakes and pushes just as elephants do. When it gets to the bottom, it pops up at the top again
    at once.
  mice_order_one: Roll one die for the mouse, and roll again on a 1. Its move is a turn of its own, so count the pushes afresh.
  winning_rule_one: >-
    An elephant that gets to square {size} retires to the grazing area. A die must take it there exactly. The moment a
    player’s elephant retires, that player wins, whoever’s turn it is.
  classic_rule_no_mice: >-
    For small children, or a quick game: take one elephant each and one die. There is no pushing, and elephants share
    squares. Climb the ladders, slide down the snakes, and be first to the top. Before you begin, agree what happens when
    a roll is too high:
  brief_set_up: Stand the herds on START.
  brief_set_up_one: Stand the elephants on START.
  brief_set_up_mice: The mice start at the top.
  brief_set_up_mice_one: The mouse starts at the top.
  brief_turn: "On your turn:"
  brief_roll_one: "**Roll two dice,** or three if your elephant is furthest behind. Move it by one die."
  brief_push_no_side: >-
    A **rival** goes to the next snake. Anyone pushed a **second** time goes one square. On a **third** push, it goes to
    the first clear square.
  brief_miss: If your own die brings you to rest on **Miss a turn**, sit your next turn out.
  brief_again: If your own die brings you to rest on **Take another turn**, roll again.
  brief_mice_one: After the first player’s turn, the **mouse** runs down 2 to 6 squares.
  brief_winning_one: "**Reach square {size} exactly to win.**"
  brief_classic_no_mice: For the **classic game,** use one elephant each and one die, with no pushing.

classic_book:
  race: The race
  story: >-
    Race your friends to the top of the jungle. Ladders carry you up, and snakes bring you down again. The die decides it
    all, so the youngest player has as good a chance as the oldest.
  board: >-
    This board has {size} squares, {ladders} and {snakes}. Square 1 is at the bottom left, and each row turns back on the
    one below. An ordinary die will do in place of the paper one.
  set_up_pawns: Each player takes one pawn, and stands it on START.
  time: This board takes {time} for {players_at_table}.
  roll: "**Roll the die,** and move your pawn on by that many squares. From START, a 1 takes you to square 1."
  ladder: "**Climb.** If you stop at the foot of a ladder, go up to its top."
  snake: "**Slide.** If you stop on a snake’s head, go down to its tail."
  only_where_you_stop: >-
    Only the square that you stop on counts, and its tag says where you go. You never go down a ladder or up a snake. Any
    number of pawns may share a square.
  chains: If a snake or ladder ends where another starts, take that one too.
  rule_squares_who: A square’s rule holds when your pawn comes to rest there, even by way of a snake or a ladder.
  winning: The first pawn to get to square {size} wins.
  stay: You need the exact number. **If your roll is too high, it is lost,** and you stay where you are.
  bounce: >-
    You need the exact number. **If your roll is too high, you bounce:** walk to square {size}, and then back by what is
    left over. A snake or ladder where you stop counts as usual.
  pass: You do not need the exact number. **If your roll is too high, you win anyway.**
  other_finishes: Other ways to finish
  agree: "Families differ on what too high a roll does. For a change, agree on one of these before you begin:"
  other_stay: "**Stay.** The roll is lost, and you stay where you are."
  other_bounce: "**Bounce.** Walk to the top, and then back down by what is left over."
  other_pass: "**Pass.** You win anyway, which makes a shorter game."
  example_ladder: "**A ladder.**"
  example_snake: "**A snake.**"
  example_finish: "**Too high a roll.**"
  told_rolls: "{player}, on {square}, rolls a {die}"
  told_rolls_from_start: "{player}, on START, rolls a {die}"
  told_stops: "{rolls} and stops on {stop}."
  told_stay: "{rolls}. That would pass {top}, so {player} stays on {stop}."
  told_bounce: "{rolls}: {up} up to {top}, and {back} back to {stop}."
  told_pass: "{rolls}. That is more than enough to reach {top}."
  told_ladder: The ladder on {start} takes {player} up to {end}.
  told_snake: The snake on {start} takes {player} down to {end}.
  told_wins: "{player} wins!"
  told_miss: That square says “Miss a turn”.
  told_again: That square says “Take another turn”.
  brief_set_up: "Stand one pawn each on START. On your turn:"
  brief_roll: "**Roll the die,** and move on by that many squares."
  brief_climb: "**Climb** a ladder from its foot, or **slide** down a snake from its head."
  brief_stay: "**Land exactly on square {size} to win.** If you roll too high, stay where you are."
  brief_bounce: "**Land exactly on square {size} to win.** If you roll too high, bounce back from the top."
  brief_pass: "**Reach or pass square {size} to win.**"
