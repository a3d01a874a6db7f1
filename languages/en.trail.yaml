moose:
  invented_names: >-
    Antler Arch, Badger Bank, Berry Patch, Boulder Gate, Cedar Steps, Clover Field, Crow's Nest, Echo Gorge,
    Fern Gully, Firefly Glen, Frog Pond, Goose Green, Hazel Copse, Honey Hill, Lily Pool, Lynx Leap, Misty Moor,
    Mossy Log, Muddy Mile, Old Mill, Pebble Beach, Rabbit Run, Ranger's Hut, Reed Bed, Rope Bridge, Salmon Falls,
    Squirrel Stile, Thistle Top, Willow Walk, Windy Gap
  aid_roll_to_a_rule: Walk the sum of both. Obey any arrow and your space’s rule.
  told_miss: So {player} draws a card as usual, and then misses the next turn.
  told_again: So {player} draws a card as usual, and then takes another turn.
  told_rule_space: Space {space} says “{rule}”.

moose_book:
  rule_spaces: Spaces with a rule
  miss_spaces: "**Miss a turn,** on the square-shaped spaces {spaces}: sit out your next turn."
  miss_spaces_one: "**Miss a turn,** on the square-shaped space {spaces}: sit out your next turn."
  again_spaces: "**Take another turn,** on the star-edged spaces {spaces}: when this turn is over, go again."
  again_spaces_one: "**Take another turn,** on the star-edged space {spaces}: when this turn is over, go again."
  many_spaces: ({count} in all)
  rule_spaces_ruling: >-
    Such a space counts only when your own roll comes to rest there, also by way of an arrow, and not when a card or a
    spar takes you there. You still draw a card, and spar, as usual.
  rule_spaces_add_up: >-
    Missed turns add up. You get one more turn at most, however many things grant it, and if you have a turn to miss,
    that is the one.
  brief_miss: If your roll ends on **Miss a turn,** sit out your next one.
  brief_again: If your roll ends on **Take another turn,** go again afterwards.
