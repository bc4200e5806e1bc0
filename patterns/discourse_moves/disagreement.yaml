# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.softening.cushion
    label: Softening
    description: Puts something kind beside a disagreement.
    phrase:
      - with all? due? respect !to
      - no offense
      - no offence
      - i (respectfully | politely) disagree
      - i $move_adverb* (do | can)? (see | understand | get | respect | hear) (your (point | concern | concerns | view | frustration) | where you are coming from | what you (mean | are saying) | why you)
      - i do not (mean | want) to (be | sound | offend | seem)
      - (good | fair | great | valid | interesting) (point | question | idea) ,? $move_but
      - (i am)? sorry ,? but
    match: ["[I see where you are coming from], but it costs too much."]
    no_match: ["I see the bus coming."]

  - id: discourse.agree_but.partial
    label: AgreeBut
    description: Grants a part and disputes the rest.
    phrase:
      - (i $move_adverb* (do | would)? agree | you are $move_adverb* (right | correct) | that (is | may be | might be) $move_adverb* (true | fair) | i (do not | am not) (disagree | disagreeing)) ~{0,20} (but | however)
      - ^^ (yes | yeah | sure | true | okay | granted | agreed | maybe | perhaps | of course | right | fair enough) ,? (but | however)
      - (while | although | though) i do? (agree | understand | accept)
      - (partly | partially | somewhat) (agree | true | right)
      - agree (in part | up to a point | to (an | some) extent)
    match: ["[I agree that it is slow, but] it is cheap."]
    no_match: ["It is slow but cheap."]

  - id: discourse.agree_but.turn
    label: AgreeBut
    subtype: after_agreement
    description: Turns to an objection. Counts after an agreement.
    phrase: ^^ [$move_but] !<stop>
    match: ["[However], it is cheap."]
    no_match: ["It is slow but cheap."]

  - id: discourse.double_voicing.credit
    label: DoubleVoicing
    description: Brings in another participant's words.
    phrase:
      - (as | like) (you | op | <mention> | others | someone else | (the | another) (other | previous)? (commenter | poster | user)) (have | has)? (yourself | already)? (said | mentioned | pointed out | noted | put it | say | suggested)
      - (you | op) (said | mentioned | wrote | admitted) (earlier | yourself | above | before)
      - you yourself (said | admitted | wrote)
      - (some | others | one) (would | might | may | could) (say | argue)
    match: ["[As another commenter pointed out], it floods."]
    no_match: ["As I pointed out, it floods."]

  - id: discourse.sources.link
    label: Sources
    description: Links to a source.
    phrase: <url>
    ignore: [quotation, reported_speech]
    match: ["See [https://example.org/fares] for the figures."]
    no_match: ["See the figures."]

  - id: discourse.sources.citation
    label: Sources
    description: Cites a study or a reference work.
    phrase:
      - according to (a | an | the | this | that)? _{0,2} (study | report | survey | census | article | paper | dictionary | wikipedia | data | research | poll)
      - (a | this | one) (recent | <number>)? (study | report | survey | paper | poll) (by | from | found | shows | showed | published)
      - et al
      - here is (a | an | the | one | another) (study | source | article | link | paper)
      - (page | pp) <number>
    match: ["[According to the census], car use fell."]
    no_match: ["According to you, car use fell."]

  - id: discourse.rephrase_attack.restatement
    label: RephraseAttack
    description: Restates the other's view in order to attack it.
    phrase:
      - so ,? $move_adverb* what? you are $move_adverb* (saying | telling me | arguing | claiming | suggesting)
      - ^^ (okay | oh | wait)? ,? so ,? (you | your $move_contribution) $move_adverb* (think | believe | would | want | agree | admit | is)
      - (by | using | following | with) (your | that | this) (own | same)? (logic | reasoning | standard | definition)
      - you are (basically | essentially | effectively) (saying | arguing)
      - (let me | lemme) get this straight
      - (that | this | it) is like saying
      - ^ are you (really | seriously | actually)? (saying | suggesting | telling me | implying)
      - in other words ,? you
      - your $move_contribution (boils down | amounts) to
      - ^^ [translation] <:>
      - ftfy
    match: ["[So you're saying] nobody should drive."]
    no_match: ["So I'm saying nobody should drive."]

  - id: discourse.critical_question.challenge
    label: CriticalQuestion
    description: Asks a question that carries an objection.
    phrase:
      - ^ (so | but | and | then | well | or)* [(why | how) (should | would | is | are | can | could | does | do | not | exactly)]
      - ^ (so | but | and | then | well)* [(is | are | do | does | would | should | did | can | will) not (it | that | this | you | we | they | there | the)]
      - ^ (so | but | and | then | well)* [(what about | what if | what makes | who (decides | says | gets) | since when | where do you draw)]
      - (do | would) you (really | honestly | seriously | also | not | still)? (think | believe | say | agree | consider)
    when: <?>
    match: ["Then [why should] cyclists pay?"]
    no_match: ["That is why cyclists should pay."]

  - id: discourse.alternative.proposal
    label: Alternative
    description: Proposes another option.
    phrase:
      - ^ (or | so | well | okay | then)? ,? [(how about | why not just | alternatively | what if we)]
      - (a better | another | an alternative) (option | solution | approach | way | idea) (is | would be | might be | could be)
      - i would? (suggest | propose)
      - my (suggestion | proposal)
      - (as a | a possible | a good) compromise
      - (maybe | perhaps) we (could | can | should)
      - we could (instead | also | just)
    match: ["[How about] a tram instead?"]
    no_match: ["I know how about half of them vote."]

  - id: discourse.direct_no.denial
    label: DirectNo
    description: Denies outright.
    phrase:
      - ^^ (um | uh | well | oh)? ,? [(no | nope | nah | wrong | false | incorrect | not true | not at all | absolutely not | of course not | not really)] <end>
      - ^^ [no] (it | i | you | they | that | we | there | he | she) (is | are | am | do | does | did | can | was | would)
      - $move_that (is | are | was) $move_adverb* ($move_untrue | not $move_adverb* $move_true)
      - you are $move_adverb* $move_untrue
      - i $move_adverb* (have to | must | would)? $move_adverb* (disagree | do not agree | beg to differ)
      - $move_that (makes no | does not $move_adverb* make any?) sense
      - ^^ [yes] ,? (it | you | they) (is | are | do | does | did) <end>
    unless: (if | whether) (you | that | it | this) (are | is)
    match: ["[That's simply not true].", "[No], it runs hourly."]
    no_match: ["No buses run on Sunday."]

  - id: discourse.irrelevance.beside_point
    label: Irrelevance
    description: Calls a claim beside the point.
    phrase:
      - (irrelevant | immaterial | red herring | beside the point | besides the point | neither here nor there)
      - not $move_adverb* (relevant | the (point | issue | question))
      - (has | have) $move_adverb* (nothing to do with | no bearing | no relevance)
      - what (does | do | has) _{1,5} (have | got) to do with
      - (how | why) is _{1,4} relevant
      - (does | do) not $move_adverb* matter
      - why does (that | it | this) matter
      - ^ [(so what | who cares)] (<?> | if | about)
      - apples (and | to) oranges
    match: ["The colour of the bus is [irrelevant]."]
    no_match: ["The cost is relevant."]
