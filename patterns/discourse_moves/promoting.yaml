# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.moderation.topic
    label: Moderation
    description: Calls the discussion back to its topic.
    phrase:
      - (stay | stick | keep | get back | go back | getting back | return) (it | this)? (on | to) (the | your | my)? (original | main)? (topic | subject | point | question | track | issue)
      - off topic
      - (this | the) (thread | discussion | debate | conversation | cmv | post) is not? (about | on)
      - this is not (a | the) (debate | discussion | thread | place | forum) (about | for | to)
    match: ["Can we [get back to the topic]?", "[This thread is about] bus fares."]
    no_match: ["Get back to the depot by six."]

  - id: discourse.moderation.rules
    label: Moderation
    description: Appeals to the forum's rules or purpose.
    phrase:
      - (keep | remain | stay) (it | this | things)? (civil | polite | respectful)
      - (against | breaks | breaking | violates | read) the (sub | subreddit | forum)? (rules | sidebar | guidelines)
      - assume good faith
      - (award | give | owe | gave) _{0,2} a delta
      - (what | anything) _{0,4} change your (view | mind)
      - your view has? been? changed
    match: ["Please [keep it civil], both of you.", "[What would change your mind]?"]
    no_match: ["Civil engineers built it."]

  - id: discourse.moderation.original_claim
    label: Moderation
    certainty: possible
    description: Holds the discussion to the opening post.
    phrase:
      - (your | op 's | the) (original | initial | stated) (post | view | claim | question | point | argument | statement)
      - (your | the) (op | cmv | title)
      - op (said | says | is | has | was | asked | 's)
    match: ["[Your original claim] was about trams."]
    no_match: ["The original tram is in a museum."]

  - id: discourse.request_clarification.meaning
    label: RequestClarification
    description: Asks what was meant.
    phrase:
      - what $move_adverb* (do | did) you mean
      - (can | could | would | will) you please? (clarify | elaborate | explain | expand | define | rephrase | be more specific)
      - (please | care to) (clarify | elaborate | explain | define)
      - what (are | were) you (trying to say | referring to | getting at)
      - ^^ (do | did) you mean
      - ^^ (how so | such as | meaning | in what (way | sense)) <?>
      - how (do | would | are) you (define | defining)
      - i (am not sure | do not $move_adverb* (understand | follow | get | know)) what you (mean | are saying | are asking)
    match: ["[What do you mean] by a fair fare?", "[Could you elaborate] on that?"]
    no_match: ["I know what you mean."]

  - id: discourse.attack_validity.demand
    label: AttackValidity
    description: Demands evidence.
    phrase:
      - (do | have | can | could | would) you please? (have | got | provide | cite | show | give | link | offer) _{0,3} $move_evidence
      - (where | what) (is | are) (your | the) _? $move_evidence
      - ^^ (any | got (a | any) | a)? (source | sources | citation | evidence | proof) (for that | on that | please)? <?>
      - citation needed
      - ^ please? (prove it | prove that | cite _{0,3} $move_evidence | (show | provide) _{0,3} $move_evidence)
      - care to (provide | cite | share | show | back)
      - (back | backs | backing) (it | that | this | your $move_contribution)? up (your | that | this | with)
      - (support | substantiate | prove | justify) (your | that | this | these | those) $move_contribution
      - burden of proof
      - ^ how do you know
      - what are you basing
      - where (are | did | do) you (get | getting) (that | this | those | these)
    match: ["[Do you have any evidence] for that?", "[Source?]"]
    no_match: ["The source of the river is up north."]

  - id: discourse.attack_validity.unsupported
    label: AttackValidity
    description: Says that a claim lacks evidence or logic.
    phrase:
      - (no | zero | without | without any | not (have | provided | given | shown | seen) any) _? (evidence | proof | citation | sources | basis)
      - (baseless | unfounded | unsubstantiated | unsupported | unsourced)
      - (not | hardly) a (reliable | credible | valid | reputable) source
      - your $move_evidence (does not | do not | is not | are not | only)
      - $move_fallacy
    match: ["You offer [no evidence] at all.", "That is a [false dichotomy]."]
    no_match: ["There is plenty of evidence."]

  - id: discourse.clarification.meant
    label: Clarification
    description: Restates what the writer meant.
    phrase:
      - (what | all) i (meant | mean | am saying | was saying | am trying to say | was trying to say | said) (is | was)
      - (to | let me) (clarify | be clear | rephrase | explain)
      - i (was | am) $move_adverb* (referring to | talking about | saying | pointing out | asking)
      - i meant
      - my (point | argument | claim | question) (is | was)
      - i should have (been clearer | said | specified)
    match: ["[What I meant was] the night bus."]
    no_match: ["She meant the night bus."]

  - id: discourse.clarification.not_meant
    label: Clarification
    description: Denies a reading of what the writer said.
    phrase:
      - i (never | did not | do not | have not | have never) $move_adverb* (said | say | claim | claimed | mean | meant | argued | suggest | suggested | imply | implied)
      - i (am | was) not $move_adverb* (saying | arguing | claiming | suggesting | talking about | implying)
      - not what i (said | meant | am saying | was saying | am arguing | am talking about | wrote)
      - (where | when) did i (say | claim)
    match: ["[I never said] it was cheap."]
    no_match: ["He never said it was cheap."]

  - id: discourse.answer.opening
    label: Answer
    subtype: after_question
    description: Opens as an answer does. Counts at the start of a reply to a question.
    phrase: ^^ [(yes | yeah | yep | sure | no <end> | nope | because | it depends | mostly | about <number>)]
    match: ["[Because] the depot closes at ten."]
    no_match: ["I said yes."]

  - id: discourse.answer.announced
    label: Answer
    description: Announces an answer.
    phrase:
      - to answer your _? (question | questions)
      - (the short | my) answer is
      - since you (ask | asked)
    match: ["[To answer your question], it runs hourly."]
    no_match: ["Nobody will answer your question."]

  - id: discourse.counter_argument.inference
    label: CounterArgument
    description: Rejects an inference or names a flaw.
    phrase:
      - (does | do) not $move_adverb* (necessarily | automatically)? (mean | make | imply | prove | follow | justify | change)
      - ^ just because
      - the (problem | trouble | issue | flaw) (with | in) (that | this | your)
      - the (problem | trouble | difference) is
      - on the contrary
      - there is a (big | huge)? difference between
      - you are (assuming | forgetting | conflating | confusing | overlooking)
      - not the same thing? as
      - i would argue
      - (is | are) not necessarily
      - ^ except (that | it | they | you)
    match: ["A full bus [does not mean] a profitable one."]
    no_match: ["A full bus means a profit."]

  - id: discourse.counter_argument.reason
    label: CounterArgument
    subtype: reason
    description: Gives a reason. Counts beside a disagreement.
    phrase: (because | since | given that | therefore | which means | for example | for instance)
    match: ["It failed [because] nobody rode it."]
    no_match: ["It failed."]

  - id: discourse.extension.adding
    label: Extension
    description: Adds to the previous point.
    phrase:
      - to (add | build | expand | piggyback) (on | to | onto | off | off of | upon) (this | that | what | your)
      - (adding | building | expanding) (on | to) (this | that | what | your)
      - i would (also | just)? (like to)? add
      - ^^ (exactly | agreed | yes | this) ,? and also?
      - not only that
    match: ["[To add to this], the shelters leak too."]
    no_match: ["Add the flour to this bowl."]

  - id: discourse.personal.experience
    label: Personal
    description: Tells of the writer's life.
    phrase:
      - in my (own | personal)? (experience | case | life)
      - (happened | happens) to me
      - when i was (a | an | in | at | young | younger | little | growing | <number>)
      - speaking? as someone who
      - i (used to | grew up | live in | lived in | work (as | at | in | for) | worked (as | at | in | for))
      - i have (worked | lived | been a)
      - my (own | best)? $move_relative (and i | is | was | are | were | has | had | have | works | died)
    match: ["[When I was a] student I cycled everywhere."]
    no_match: ["When she was a student she cycled."]
