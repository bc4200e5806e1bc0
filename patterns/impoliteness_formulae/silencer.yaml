version: 1
rules:
  - id: formulae.silencer.shut_up
    label: SILENCER
    subtype: order
    certainty: likely
    description: Orders the addressee to stop talking.
    phrase:
      - $order_start [shut $the_hell? up] !shop
      - ^^ !(i | we | he | she | they) _? [shut $the_hell up]
      - (or | so | please | then) [shut $the_hell? up] <end>
      - ($order_start | and | or) [(shut your _{0,2} | close your $scornful) (mouth | face | trap | gob | hole |
          piehole | yap)]
      - ($order_start | and | or) [keep your _{0,2} (mouth | trap | gob) (shut | closed)] !(while | when)
      - (^^ $interjection{0,2} ,? | or) [shut it] (<stop> | ,? ($address | $insult_noun | you))
      - $order_start [(zip it | put a sock in it | pipe down)] (<stop> | , ($address | $insult_noun | you) | $address)
      - (then | so | and) just? [shut $the_hell up]
    match: ["Do please [shut up].", "[stfu] already", "Cite it or [shut your trap]."]
    no_match: [The shop was shut up for the winter., Shut it down first., He told me to shut up.]

  - id: formulae.silencer.stop_talking
    label: SILENCER
    subtype: order
    certainty: likely
    description: Tells the addressee to say no more.
    phrase:
      - $order_start [(be (quiet | silent) | hush | shush | hold your tongue | give it a rest)] $order_end
      - $order_start [(stop | quit) (talking | posting | typing | commenting | replying | responding | yapping |
          rambling | babbling | blabbering | running your mouth | embarrassing yourself)] ($order_end | to me <end> |
          about things)
      - ^^ $order_filler{0,2} [just stop] (<end> | before | already | $address)
      - $order_start [keep your _? (opinion | opinions | thoughts | comments) to yourself]
      - $order_start [do not (comment | talk | speak | post)] (if you | to me again | to me <end> | about things you |
          on things you)
    match: ["Please [stop talking].", "[Keep your opinions to yourself]."]
    no_match: [The fan should be quiet., Stop talking to the server first.]
