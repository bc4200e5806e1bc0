# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.moderation.topic.return
    label: Moderation
    description: Calls the discussion back to its topic.
    phrase:
      - (stay | stick | keep | get back | go back | getting back | return) (it | this)? (on | to) (the | your | my)?
        (original | main)? (topic | subject | point | question | track | issue)
      - off topic
    match: ["Can we [get back to the topic]?", "Bike lanes are [off topic]."]
    no_match: ["Get back to the depot by six."]

  - id: discourse.moderation.topic.scope
    label: Moderation
    description: Says what the discussion is or isn't about.
    phrase:
      - (this | the) (thread | discussion | debate | conversation | cmv | post) is not? (about | on)
      - this is not (a | the) (debate | discussion | thread | place | forum) (about | for | to)
    match: ["[This thread is about] bus fares.", "[This is not the place for] timetables."]
    no_match: ["This book is about bus fares."]

  - id: discourse.moderation.rules.civility
    label: Moderation
    description: Asks for civility or good faith.
    phrase:
      - (keep | remain | stay | be) (it | this | things | the (discussion | conversation))? (civil | polite |
        respectful) <end>
      - assume good faith
    match: ["Please [keep it civil], both of you.", "Try to [assume good faith]."]
    no_match: ["Civil engineers built it."]

  - id: discourse.moderation.rules.forum_rules
    label: Moderation
    description: Appeals to the forum's rules.
    phrase: (against | breaks | breaking | violates | read) the (sub | subreddit | forum)? (rules | sidebar |
      guidelines)
    match: ["Adverts are [against the rules]."]
    no_match: ["The rules changed."]

  - id: discourse.moderation.rules.view_change
    label: Moderation
    description: Holds the other to the aim of changing a view.
    phrase:
      - (award | give | owe | gave) _{0,2} a delta
      - (what | anything) _{0,6} (change | changing) your (view | mind)
      - your view has? been? changed
    match: ["You should [award her a delta].", "[What would change your mind]?", "Has [your view changed]?"]
    no_match: ["The river has a delta."]

  - id: discourse.moderation.original_claim
    label: Moderation
    certainty: possible
    description: Holds the discussion to the opening post.
    phrase:
      - (your | op 's | the) (original | initial | stated) (post | view | claim | question | point | argument |
        statement)
      - (your | the) (op | cmv | title)
      - op (said | says | is | has | was | asked | 's)
    match: ["[Your original claim] was about trams.", "[The title] names trams.", "[OP asked] about trams."]
    no_match: ["The original tram is in a museum."]

  - id: discourse.request_clarification.meaning.what_you_mean
    label: RequestClarification
    description: Asks what was meant.
    phrase:
      - what $move_adverb* (do | did) you mean
      - what $move_adverb* (are | were) you $move_adverb* (trying to (say | argue) | referring to | getting at)
      - ^^ (do | did) you mean
      - how (do | would | are) you (define | defining)
      - i (am not sure | do not $move_adverb* (understand | follow | get | know)) what you (mean | are saying | are
        asking)
    match:
      - "[What do you mean] by a fair fare?"
      - "[What are you getting at]?"
      - "[Did you mean] the night bus?"
      - "[How do you define] late?"
      - "[I'm not sure what you mean]."
    no_match: ["I know what you mean."]

  - id: discourse.request_clarification.meaning.explain
    label: RequestClarification
    description: Asks the other to explain.
    phrase:
      - (can | could | would | will) you please? (clarify | elaborate | explain | expand | define | rephrase | be more
        specific)
      - (please | care to) (clarify | elaborate | explain | define)
    match: ["[Could you elaborate] on that?", "[Please clarify] the route."]
    no_match: ["I can explain the route."]

  - id: discourse.request_clarification.meaning.prompt
    label: RequestClarification
    description: Asks for more in a word or two.
    phrase: ^^ (how so | such as | meaning | in what (way | sense)) <?>
    match: ["[How so?]"]
    no_match: ["How so many fit in is a mystery."]

  - id: discourse.attack_validity.demand.ask
    label: AttackValidity
    description: Asks for evidence.
    phrase:
      - (do | have | can | could | would) you please? (have | got | provide | cite | show | give | link | offer) _{0,3}
        $move_evidence
      - (where | what) (is | are) (your | the) _? $move_evidence
      - ^^ (any | got (a | any) | a)? (source | sources | citation | evidence | proof) (for that | on that | please)?
        <?>
      - care to (provide | cite | share | show | back)
    match: ["[Do you have any evidence] for that?", "[Where is your proof]?", "[Source?]", "[Care to cite] one?"]
    no_match: ["The source of the river is up north."]

  - id: discourse.attack_validity.demand.order
    label: AttackValidity
    description: Tells the other to support a claim.
    phrase:
      - citation needed
      - ^ please? (prove it | prove that | cite _{0,3} $move_evidence | (show | provide) _{0,3} $move_evidence)
      - (back | backs | backing) (it | that | this | your $move_contribution)? up (your | that | this | with)
      - (support | substantiate | prove | justify) (your | that | this | these | those) $move_contribution
      - burden of proof
    match:
      - "Half of them walk? [Citation needed]."
      - "[Show me the data]."
      - "Now [back it up with] figures."
      - "You must [justify that claim]."
      - "The [burden of proof] lies with you."
    no_match: ["Back the bus into the depot."]

  - id: discourse.attack_validity.demand.how_known
    label: AttackValidity
    description: Asks how the other knows.
    phrase:
      - ^ how do you know
      - what _{0,2} (are | do) you (basing | base)
      - where (are | did | do) you (get | getting) (that | this | those | these)
    match: ["[How do you know] that it floods?", "[What are you basing] that on?", "[Where did you get those] figures?"]
    no_match: ["Where did you get on?"]

  - id: discourse.attack_validity.unsupported.no_evidence
    label: AttackValidity
    description: Says that a claim lacks evidence.
    phrase:
      - (no | zero | without | without any | not (have | provided | given | shown | seen) any) _? (evidence | proof |
        citation | sources | basis)
      - (baseless | unfounded | unsubstantiated | unsupported | unsourced)
    match: ["You offer [no evidence] at all.", "The charge is [baseless]."]
    no_match: ["There is plenty of evidence."]

  - id: discourse.attack_validity.unsupported.poor_source
    label: AttackValidity
    description: Says that a source is poor or does not show the claim.
    phrase:
      - (not | hardly) a (reliable | credible | valid | reputable) source
      - your own? $move_evidence $move_adverb* ((does | do | is | are | did) not | only | says nothing)
    match: ["A leaflet is [hardly a reliable source].", "[Your link doesn't] mention trams."]
    no_match: ["Your link works."]

  - id: discourse.attack_validity.unsupported.fallacy
    label: AttackValidity
    description: Names a fallacy.
    phrase: $move_fallacy
    match: ["That is a [false dichotomy]."]
    no_match: ["The slope is slippery."]

  - id: discourse.clarification.meant.restating
    label: Clarification
    description: Restates what the writer meant.
    phrase:
      - (what | all) i (meant | mean | am saying | was saying | am trying to say | was trying to say | said) (is | was)
      - i (was | am) $move_adverb* (referring to | talking about | saying | pointing out | asking)
      - i meant
      - my (point | argument | claim | question) (is | was)
    match:
      - "[All I said was] that it floods."
      - "[I was referring to] the night bus."
      - "[I meant] the night bus."
      - "[My point is] that it floods."
    no_match: ["She meant the night bus."]

  - id: discourse.clarification.meant.announced
    label: Clarification
    description: Announces a clearer wording.
    phrase:
      - (to | let me) (clarify | be clear | rephrase | explain)
      - i (should | could) have (been (clearer | more (clear | specific | precise)) | said | specified | clarified |
        worded | phrased)
    match: ["[To be clear], it floods.", "[I should have been clearer]."]
    no_match: ["I should have been there."]

  - id: discourse.clarification.not_meant.denial
    label: Clarification
    description: Denies a reading of what the writer said.
    phrase:
      - i (never | did not | do not | have not | have never) $move_adverb* (said | say | claim | claimed | mean | meant
        | argued | suggest | suggested | imply | implied)
      - i (am | was) not $move_adverb* (saying | arguing | claiming | suggesting | talking about | implying)
      - not what i (said | meant | am saying | was saying | am arguing | am talking about | wrote)
    match: ["[I never said] it was cheap.", "[I'm not claiming] it is cheap.", "That is [not what I wrote]."]
    no_match: ["He never said it was cheap."]

  - id: discourse.clarification.not_meant.question
    label: Clarification
    description: Asks where the writer said such a thing.
    phrase: (where | when) did i (say | claim)
    match: ["[Where did I say] that?"]
    no_match: ["Where did I park?"]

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
    match: ["[To answer your question], it runs hourly.", "[The short answer is] hourly."]
    no_match: ["Nobody will answer your question."]

  - id: discourse.counter_argument.inference.does_not_follow
    label: CounterArgument
    description: Rejects an inference.
    phrase:
      - (does | do) not $move_adverb* (necessarily | automatically)? (mean | make | imply | prove | follow | justify |
        change)
      - ^ just because
      - (is | are) not necessarily
    match:
      - "A full bus [does not mean] a profitable one."
      - "[Just because] it is full, you call it profitable."
      - "A full bus [is not necessarily] profitable."
    no_match: ["A full bus means a profit."]

  - id: discourse.counter_argument.inference.flaw
    label: CounterArgument
    description: Names a flaw in the argument.
    phrase:
      - the (problem | trouble | issue | flaw) (with | in) (that | this | your)
      - the (problem | trouble | difference) is
      - you are (assuming | forgetting | conflating | confusing | overlooking)
    match: ["[The trouble with your] plan is the hill.", "[The problem is] the hill.", "[You're forgetting] the hill."]
    no_match: ["We solved the problem."]

  - id: discourse.counter_argument.inference.distinction
    label: CounterArgument
    description: Draws a distinction that the other missed.
    phrase:
      - there is a (big | huge)? difference between
      - not the same thing? as
    match: ["[There is a difference between] late and cancelled.", "Late is [not the same as] cancelled."]
    no_match: ["Late is the same as cancelled."]

  - id: discourse.counter_argument.inference.contrary
    label: CounterArgument
    description: Announces an opposing claim.
    phrase:
      - on the contrary
      - i would argue
      - ^ except (that | it | they | you)
    match: ["[On the contrary], it pays.", "[I would argue] that it pays.", "[Except that] it pays."]
    no_match: ["It runs daily except Sundays."]

  - id: discourse.counter_argument.reason
    label: CounterArgument
    subtype: reason
    description: Gives a reason. Counts beside a disagreement.
    phrase: (because | since | given that | therefore | which means | for example | for instance)
    match: ["It failed [because] nobody rode it."]
    no_match: ["It failed."]

  - id: discourse.extension.adding.announced
    label: Extension
    description: Announces an addition to the previous point.
    phrase:
      - (to (add | build | expand | piggyback) | ^ (adding | building | expanding)) (on | to | onto | off | off of |
        upon) (this | that | what | your)
      - i would (also | just)? (like to)? add
    match: ["[To add to this], the shelters leak too.", "[I would add] that the shelters leak."]
    no_match: ["Add the flour to this bowl."]

  - id: discourse.extension.adding.and
    label: Extension
    description: Takes up the previous point and goes on.
    phrase:
      - ^^ (exactly | agreed | yes | this) ,? and also?
      - not only that
    match: ["[Exactly, and] the shelters leak.", "[Not only that], the shelters leak."]
    no_match: ["It is exactly ten and raining."]

  - id: discourse.personal.experience.witness
    label: Personal
    description: Speaks from the writer's own experience.
    phrase:
      - in my (own | personal)? (experience | case | life)
      - (happened | happens) to me
      - speaking? as someone who
    match:
      - "[In my experience] it is late."
      - "That [happened to me] on the night bus."
      - "[Speaking as someone who] drives one, I object."
    no_match: ["In her experience it is late."]

  - id: discourse.personal.experience.history
    label: Personal
    description: Tells where or how the writer has lived or worked.
    phrase:
      - when i was (a | an | in | at | young | younger | little | growing | <number>)
      - i (used to | grew up | live in | lived in | work (as | at | in | for) | worked (as | at | in | for))
      - i have (worked | lived | been a)
    match: ["[When I was a] student I cycled everywhere.", "[I grew up] by the depot.", "[I have worked] on the buses."]
    no_match: ["When she was a student she cycled."]

  - id: discourse.personal.experience.relative
    label: Personal
    description: Tells of someone or something close to the writer.
    phrase: my (own | best)? $move_relative (and i | is | was | are | were | has | had | have | works | died)
    match: ["[My sister works] on the buses."]
    no_match: ["Your sister works on the buses."]
