version: 1
rules:
  - id: formulae.message_enforcer.preface
    label: MESSAGE_ENFORCER
    subtype: preface
    certainty: likely
    precision: 0.77
    measured_on: 50
    description: Demands attention before the message.
    phrase:
      - $clause_opening you? [(listen (here | up) | look here | listen to me very? (carefully | closely))] $order_end
      - ^ [(listen | look) ,? (you $scornful{0,2})? ($insult_noun | $pet_name | kid | buddy | pal)]
      - (-have i (have | have? got) some? news for you | ^ (news flash | newsflash) &(, | <:> | for))
      - (^ read my lips | get (this | it | that) (through | into | in) your _{0,2} (head | skull | brain) | ^ (get this
          | let us get one thing) straight)
      - (let me | i will) (make | be) (this | it | myself | one thing)? (perfectly | crystal | abundantly | $expletive)
          clear
      - (i (will | am going to | am) only? (say | tell you | saying) (this | it)? only? (once | one (more | last) time)
          <end> | ^ for the (last | final) $expletive? time &(, | <:>))
    match:
      - Now [listen here], pal.
      - "[Look, pal], it is closed."
      - "[I have news for you]: it shut."
      - "[Read my lips]: no refunds."
      - "[Let me be perfectly clear]: no."
      - "[I will only say this once]."
    no_match: [You can listen here for free., Let me get this straight., I saw her for the last time.]

  - id: formulae.message_enforcer.tag
    label: MESSAGE_ENFORCER
    subtype: tag
    certainty: likely
    precision: 0.93
    measured_on: 34
    description: Demands a sign that the message has gone in.
    phrase:
      - ^ (do i make | have i made | am i making) myself perfectly? clear
      - ^ [(do? you understand me? | you? got (that | it) | did you get that | is that (understood | clear enough) | are
          we clear | get it now? | understand)] ,? ($address | $insult_noun)? <?>
      - ^ (kapish | capeesh | capisce | capiche | comprende) <end>
      - ^^ end of discussion <stop>
    match:
      - Stay off my page. [Do I make myself clear]?
      - No more edits, [got it]?
      - The answer is no, [capisce]?
      - It stays. [End of discussion].
    no_match: ["Got it, thanks.", I hope I make myself clear.]
