version: 1
rules:
  - id: formulae.message_enforcer.preface
    label: MESSAGE_ENFORCER
    subtype: preface
    certainty: likely
    description: Demands attention before the message.
    phrase:
      - $clause_opening [(listen here | now look here | listen up | listen to me very? (carefully | closely) |
          listen and listen (good | well))] $order_end
      - ^ read my lips
      - get (this | it | that) (through | into) your _{0,2} (head | skull | brain)
      - $clause_opening [(get this straight | let us get (one thing | something) straight)]
      - (let me | i will) (make | be) (this | it | myself | one thing)? (perfectly | crystal | abundantly |
          $expletive) clear
      - i (will | am going to | am) only? (say | tell you | saying | going to say) (this | it)? only? (once |
          one (more | last) time) <end>
      - ^ for the last $expletive? time &(, | <:>)
    match: ["Now [listen here], pal.", "[Read my lips]: no refunds."]
    no_match: [You can listen here for free., Let me get this straight., I saw her for the last time.]

  - id: formulae.message_enforcer.tag
    label: MESSAGE_ENFORCER
    subtype: tag
    certainty: likely
    description: Demands a sign that the message has gone in.
    phrase:
      - ^ [(do i make myself | have i made myself | am i making myself) perfectly? clear]
      - ^ [(do? you (understand | hear) me | you got (that | it) | did you get that | got (it | that) |
          is that (understood | clear enough) | are we clear | get it now)] (,? ($address | $insult_noun)? <?> |
          , or do)
      - ^ [(kapish | capeesh | capisce | capiche | comprende)] <end>
    match: ["Stay off my page. [Do I make myself clear]?", "No more edits, [got it]?"]
    no_match: ["Got it, thanks.", I hope I make myself clear.]
