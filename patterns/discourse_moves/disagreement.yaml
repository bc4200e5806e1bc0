# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.softening.cushion.disclaimer
    label: Softening
    description: Disclaims any wish to offend.
    phrase:
      - with all? due? respect !to
      - no (offense | offence | disrespect)
      - i do not (mean | want) to (be | sound | offend | seem)
    match:
      - "[With all due respect], the fare is too high."
      - "[No offence], the map is wrong."
      - "[I don't mean to be] blunt."
    no_match: ["With respect to fares, nothing changed."]

  - id: discourse.softening.cushion.courteous_but
    label: Softening
    description: Leads into an objection with praise or an apology.
    phrase:
      - (good | fair | great | valid | interesting) (point | question | idea) ,? $move_but
      - (i am)? sorry ,? but
    match: ["[Fair point, but] the depot is full.", "[Sorry, but] trams cost more."]
    no_match: ["I am sorry about the delay."]

  - id: discourse.softening.cushion.respectful_disagreement
    label: Softening
    description: Disagrees, and says that it is with respect.
    phrase: (respectfully | politely | humbly | kindly) ,? i? (have to | must)? (disagree | disagreeing | beg to differ)
    match: ["I [respectfully disagree]."]
    no_match: ["I disagree."]

  - id: discourse.softening.cushion.understanding
    label: Softening
    description: Says that the writer understands the other's view.
    phrase: i $move_adverb* (do | can)? (see | understand | get | respect | hear) (your (point | concern | concerns |
      view | frustration) | where you are coming from | what you (mean | are saying) | why you)
    match: ["[I see where you are coming from], but it costs too much."]
    no_match: ["I see the bus coming."]

  - id: discourse.agree_but.partial.but
    label: AgreeBut
    description: Agrees, then turns with "but".
    phrase:
      - (i $move_adverb* (do | would)? agree | you are $move_adverb* (right | correct) | that (is | may be | might be)
        $move_adverb* (true | fair) | i (do not | am not) (disagree | disagreeing)) ~{0,20} (but | however)
      - ^^ (yes | yeah | sure | true | okay | granted | agreed | maybe | perhaps | of course | right | fair enough) ,?
        (but | however)
    match: ["[I agree that it is slow, but] it is cheap.", "[Granted, but] it is cheap."]
    no_match: ["It is slow but cheap."]

  - id: discourse.agree_but.partial.although
    label: AgreeBut
    description: Agrees in a clause with "while" or "although".
    phrase: (while | although | though) i do? (agree | understand | accept)
    match: ["[While I agree] on the route, the fare is too high."]
    no_match: ["While I wait, I read."]

  - id: discourse.agree_but.partial.in_part
    label: AgreeBut
    description: Agrees only in part.
    phrase:
      - (partly | partially | somewhat | half | kind of | sort of) (agree | true | right | correct)
      - (agree | true) _{0,3} (in part | up to a point | to (a | an | some) certain? (extent | degree))
    match: ["That is [partly true].", "I [agree up to a point]."]
    no_match: ["The line is partly open."]

  - id: discourse.agree_but.turn
    label: AgreeBut
    subtype: after_agreement
    description: Turns to an objection. Counts after an agreement.
    phrase: ^^ [$move_but] !<stop>
    match: ["[However], it is cheap."]
    no_match: ["It is slow but cheap."]

  - id: discourse.double_voicing.credit.as_said
    label: DoubleVoicing
    description: Credits a point to another participant.
    phrase: (as | like) (you | op | <mention> | others | someone else | (the | another) (other | previous)? (commenter |
      poster | user)) (have | has)? (yourself | already)? (said | mentioned | pointed out | noted | put it | say |
      suggested)
    match: ["[As another commenter pointed out], it floods."]
    no_match: ["As I pointed out, it floods."]

  - id: discourse.double_voicing.credit.earlier
    label: DoubleVoicing
    description: Recalls what the addressee said before.
    phrase:
      - (you | op) (said | mentioned | wrote | admitted) (earlier | yourself | above | before)
      - you yourself (said | admitted | wrote)
    match: ["[You said earlier] that it floods.", "[You yourself admitted] that it floods."]
    no_match: ["I said earlier that it floods."]

  - id: discourse.double_voicing.credit.some_say
    label: DoubleVoicing
    description: Voices an objection that others might make.
    phrase: (some | others | one) (would | might | may | could) (say | argue)
    match: ["[Some might argue] for a tunnel."]
    no_match: ["I might argue for a tunnel."]

  - id: discourse.sources.link
    label: Sources
    description: Links to a source.
    phrase: <url>
    ignore: [quotation, reported_speech]
    match: ["See [https://example.org/fares] for the figures."]
    no_match: ["See the figures."]

  - id: discourse.sources.citation.study
    label: Sources
    description: Cites a study or a reference work.
    phrase:
      - according to (a | an | the | this | that)? _{0,2} (study | report | survey | census | article | paper |
        dictionary | wikipedia | data | research | poll)
      - (a | this | one) (recent | <number>)? (study | report | survey | paper | poll) (by | from | found | shows |
        showed | published)
      - here is (a | an | the | one | another) (study | source | article | link | paper)
    match:
      - "[According to the census], car use fell."
      - "[A recent survey found] fewer riders."
      - "[Here is the study] on fares."
    no_match: ["According to you, car use fell."]

  - id: discourse.sources.citation.reference
    label: Sources
    description: Gives a reference in a scholar's form.
    phrase:
      - et al
      - (page | pp) <number>
    match: ["See Okafor [et al] on fares.", "It is on [page 12]."]
    no_match: ["Turn the page."]

  - id: discourse.rephrase_attack.restatement.you_are_saying
    label: RephraseAttack
    description: Puts the other's view in the writer's words.
    phrase:
      - so ,? $move_adverb* what? you are $move_adverb* (saying | telling me | arguing | claiming | suggesting)
      - you are (basically | essentially | effectively) (saying | arguing)
      - ^ are you (really | seriously | actually)? (saying | suggesting | telling me | implying)
    match:
      - "[So you're saying] nobody should drive."
      - "[You are basically arguing] for a ban."
      - "[Are you seriously suggesting] a ban?"
    no_match: ["So I'm saying nobody should drive."]

  - id: discourse.rephrase_attack.restatement.so_you_think
    label: RephraseAttack
    description: Opens with a conclusion about what the other believes.
    phrase: ^^ (okay | oh | wait)? ,? so ,? (you | your $move_contribution) $move_adverb* (think | believe | would |
      want | agree | admit | is)
    match: ["[So you want] a ban."]
    no_match: ["So we want a ban."]

  - id: discourse.rephrase_attack.restatement.by_that_logic
    label: RephraseAttack
    description: Carries the other's reasoning to an unwelcome end.
    phrase:
      - (by | using | following | with) (your | that | this) (own | same)? (logic | reasoning | standard | definition)
      - (that | this | it) is like saying
    match: ["[By that logic], we should ban bikes.", "[That's like saying] rain causes buses."]
    no_match: ["By that time the bus had left."]

  - id: discourse.rephrase_attack.restatement.summary
    label: RephraseAttack
    description: Announces a summary or a correction of the other's words.
    phrase:
      - (let me | lemme) get this straight
      - in other words ,? you
      - your $move_contribution (boils down | amounts) to
      - ^^ [translation] <:>
      - ftfy
    match:
      - "[Let me get this straight]: no buses at all?"
      - "[In other words, you] have no plan."
      - "[Your argument boils down to] envy."
      - "[Translation]: no buses."
      - "No buses, [FTFY]."
    no_match: ["The translation is late."]

  - id: discourse.critical_question.challenge.why
    label: CriticalQuestion
    description: Asks why or how a claim should hold.
    phrase: ^ (so | but | and | then | well | or)* [(why | how) (should | would | is | are | can | could | does | do |
      not | exactly)]
    when: <?>
    match: ["Then [why should] cyclists pay?"]
    no_match: ["That is why cyclists should pay."]

  - id: discourse.critical_question.challenge.negative
    label: CriticalQuestion
    description: Puts an objection as a negative question.
    phrase: ^ (so | but | and | then | well)* [(is | are | do | does | would | should | did | can | will) not (it | that
      | this | you | we | they | there | the)]
    when: <?>
    match: ["But [isn't that] the same route?"]
    no_match: ["Is that the same route?"]

  - id: discourse.critical_question.challenge.stock
    label: CriticalQuestion
    description: Opens with a stock challenge, such as "what about".
    phrase: ^ (so | but | and | then | well)* [(what about | what if | what makes | who (decides | says | gets) | since
      when | where do you draw)]
    when: <?>
    match: ["And [what about] night workers?"]
    no_match: ["I know what makes it late."]

  - id: discourse.critical_question.challenge.do_you_think
    label: CriticalQuestion
    description: Asks whether the other holds to a view.
    phrase: (do | would) you (really | honestly | seriously | also | not | still)? (think | believe | say | agree |
      consider)
    when: <?>
    match: ["[Do you really think] that it pays?"]
    no_match: ["Do you really cycle?"]

  - id: discourse.alternative.proposal.how_about
    label: Alternative
    description: Proposes another option, as a question or an aside.
    phrase: ^ (or | so | well | okay | then)? ,? [(how about | why not just | alternatively | what if we)]
    match: ["[How about] a tram instead?"]
    no_match: ["I know how about half of them vote."]

  - id: discourse.alternative.proposal.named
    label: Alternative
    description: Calls something an option, a suggestion or a compromise.
    phrase:
      - (a better | another | an alternative | one | the best | a good | a simpler) (option | solution | approach | way
        | idea | alternative) _{0,3} (is to | (would | might | could) be)
      - my (suggestion | proposal)
      - (as a | a possible | a good) compromise
    match: ["[A better option would be] a tram.", "[My suggestion] is a tram.", "[As a compromise], run it hourly."]
    no_match: ["Another way leads to the depot."]

  - id: discourse.alternative.proposal.we_could
    label: Alternative
    description: Says what the writer suggests, or what could be done.
    phrase:
      - i would? (suggest | propose)
      - (maybe | perhaps | or | instead) ,? we (could | can | should)
      - we could (instead | also | just | simply | always | try)
    match: ["[I would suggest] a tram.", "[Perhaps we could] run it hourly.", "[We could also] run it hourly."]
    no_match: ["We could see the depot."]

  - id: discourse.direct_no.denial.no
    label: DirectNo
    description: Opens with a flat no, or with a yes that contradicts.
    phrase:
      - ^^ (um | uh | well | oh)? ,? [(no | nope | nah | wrong | false | incorrect | not true | not at all | absolutely
        not | of course not | not really)] <end>
      - ^^ [no] (it | i | you | they | that | we | there | he | she) (is | are | am | do | does | did | can | was |
        would)
      - ^^ [yes] ,? (it | you | they) (is | are | do | does | did) <end>
    unless: (if | whether) (you | that | it | this) (are | is)
    match: ["[No], it runs hourly.", "[No] it is hourly.", "[Yes], it does."]
    no_match: ["No buses run on Sunday."]

  - id: discourse.direct_no.denial.untrue
    label: DirectNo
    description: Calls the claim or its writer wrong.
    phrase:
      - $move_that (is | are | was) $move_adverb* ($move_untrue | not $move_adverb* $move_true)
      - you are $move_adverb* $move_untrue
    unless: (if | whether) (you | that | it | this) (are | is)
    match: ["[That's simply not true].", "[You are mistaken] about the fare."]
    no_match: ["Ask whether that is wrong."]

  - id: discourse.direct_no.denial.disagree
    label: DirectNo
    description: Says that the writer disagrees.
    phrase: i $move_adverb* (have to | must | would)? $move_adverb* (disagree | do not agree | beg to differ)
    unless: (if | whether) (you | that | it | this) (are | is)
    match: ["[I have to disagree]."]
    no_match: ["They disagree."]

  - id: discourse.direct_no.denial.no_sense
    label: DirectNo
    description: Says that the claim makes no sense.
    phrase: $move_that (makes no | does not $move_adverb* make any?) sense
    unless: (if | whether) (you | that | it | this) (are | is)
    match: ["[That makes no sense]."]
    no_match: ["That makes sense."]

  - id: discourse.irrelevance.beside_point.verdict
    label: Irrelevance
    description: Calls a claim beside the point.
    phrase:
      - (irrelevant | immaterial | red herring | beside the point | besides the point | neither here nor there)
      - not $move_adverb* (relevant | the (point | issue | question))
      - (has | have) $move_adverb* (nothing to do with | no bearing | no relevance)
      - (does | do) not $move_adverb* matter
    match:
      - "The colour of the bus is [irrelevant]."
      - "Speed is [not the issue]."
      - "That [has nothing to do with] fares."
      - "The colour [doesn't matter]."
    no_match: ["The cost is relevant."]

  - id: discourse.irrelevance.beside_point.question
    label: Irrelevance
    description: Asks what a claim has to do with the matter.
    phrase:
      - what (does | do | has) _{1,5} (have | got) to do with
      - (how | why) is _{1,4} relevant
      - why does (that | it | this) matter
      - ^ [(so what | who cares)] (<?> | if | about)
    match:
      - "[What does rain have to do with] fares?"
      - "[How is the colour relevant]?"
      - "[Why does that matter]?"
      - "[So what] if it is blue?"
    no_match: ["What do I have to do?"]

  - id: discourse.irrelevance.beside_point.comparison
    label: Irrelevance
    description: Rejects a comparison as one of unlike things.
    phrase: apples (and | to) oranges
    match: ["Trams and taxis are [apples and oranges]."]
    no_match: ["We sell apples and pears."]
