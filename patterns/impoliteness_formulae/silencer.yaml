version: 1
rules:
  - id: formulae.silencer.shut_up
    label: SILENCER
    subtype: order
    certainty: likely
    precision: 0.89
    measured_on: 136
    description: Orders the addressee to shut up.
    phrase:
      - ($order_start | or | so | please | ^ you) [shut $the_hell? up | shutup] !(shop | $determiner $any_modifier | my
          | all the | warnings | and (take | dance))
      - -(to | i | we | he | she | they | would | should | not | and | just | will | can | could | never) [shut
          $the_hell up]
      - ($order_start | and | or | ^ you) [((shut your _{0,2} | close your $scornful) (mouth | face | trap | gob | hole
          | piehole | yap) | keep your _{0,2} (mouth | trap | gob) (shut | closed) !(while | when))]
      - ($clause_opening | or) [(shut it | zip it | put a sock in it | pipe down)] -(then shut it | and shut it) (<stop>
          | ,? ($address | $insult_noun | you))
    match: ["Do please [shut up].", "Bob [stfu] already", "Cite it or [shut your trap].", "[Zip it]."]
    no_match:
      - The shop was shut up for the winter.
      - Shut it down first.
      - He told me to shut up.
      - Shut up the linter with a comment.

  - id: formulae.silencer.stop_talking
    label: SILENCER
    subtype: order
    certainty: likely
    precision: 0.86
    measured_on: 53
    description: Tells the addressee to say no more.
    phrase:
      - $order_start [(be (quiet | silent) | hush | shush | hold your tongue | give it a $expletive? rest | quit while
          you are ahead)] ($order_end | $pet_name)
      - $order_start [(stop | quit) (your | $expletive)? (talking | posting | typing | commenting | replying |
          responding | writing to me | yapping | rambling | babbling | running your mouth)] ($order_end | to me <end> |
          about things | here)
      - ^^ $order_filler{0,2} ,? [(just | dude) ,? stop] (<end> | before | already | while | $address)
      - keep your _{1,3} to (yourself | your self)
      - $order_start [do not ever? (talk | speak | write | reply | respond | contact | message) (to? me (again | anymore
          | <end>) | (about | on) things you | <stop> | at all | unless)]
    match:
      - Oh, [give it a rest].
      - Please [stop talking].
      - "[Just stop], mate."
      - "[Keep your opinions to yourself]."
      - "[Don't speak to me again]."
    no_match: [The fan should be quiet., Stop talking to the server first.]
