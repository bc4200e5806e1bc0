# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.aggressive.verdict.worthless
    label: Aggressive
    description: Calls an argument stupid or worthless.
    phrase: $move_that (is | are | was | sounds) $move_adverb* (a | an | such a | the | some | a load of | complete |
      total | utter | pure)* $move_swearing? $move_abuse
    match: ["[That is utter rubbish]."]
    no_match: ["The rubbish is collected on Fridays."]

  - id: discourse.aggressive.verdict.ignorant
    label: Aggressive
    description: Says that the addressee knows nothing, or lies.
    phrase: you $move_adverb* (have no (idea | clue) | do not (know | understand) (what | anything | how) | know nothing
      | are lying)
    match: ["[You clearly have no clue] about trams."]
    no_match: ["I have no clue about trams."]

  - id: discourse.aggressive.swearing
    label: Aggressive
    certainty: possible
    description: Swears.
    phrase: $move_swearing
    match: ["Who [the hell] planned this?"]
    no_match: ["Who planned this?"]

  - id: discourse.aggressive.harsh_word
    label: Aggressive
    certainty: possible
    description: Uses a harsh word.
    phrase: $move_abuse
    match: ["A [dumb] timetable helps nobody."]
    no_match: ["A new timetable helps."]

  - id: discourse.ridicule.verdict.laughable
    label: Ridicule
    description: Calls an argument or its writer laughable.
    phrase:
      - ($move_that | you) (is | are | was | sounds | sound | seems) $move_adverb* being? (a | an | such a)?
        $move_absurd
      - what a $move_absurd
      - (made | makes) me laugh
    match: ["[That analogy is laughable].", "[What a ridiculous] plan.", "Your plan [made me laugh]."]
    no_match: ["The clown was hilarious."]

  - id: discourse.ridicule.verdict.joking
    label: Ridicule
    description: Takes the other for joking.
    phrase:
      - you (can not be serious | must be (joking | kidding) | have got to be (joking | kidding))
      - are you (serious | kidding | joking | for real)
    match: ["[You must be joking].", "[Are you serious]?"]
    no_match: ["I was joking."]

  - id: discourse.ridicule.laughter
    label: Ridicule
    certainty: possible
    description: Laughs, perhaps at the other writer.
    phrase: (lol | lmao | rofl | haha | hahaha | $move_absurd)
    match: ["[Lol], trams."]
    no_match: ["Trams are slow."]

  - id: discourse.complaint.conduct.manner
    label: Complaint
    description: Calls the addressee rude, dishonest or the like.
    phrase: you (are | were | have been) $move_adverb* being? $move_adverb* $move_misconduct
    match: ["[You are being evasive]."]
    no_match: ["The mayor is being evasive."]

  - id: discourse.complaint.conduct.dodging
    label: Complaint
    description: Accuses the addressee of dodging, twisting or attacking.
    phrase: you (are | have | keep | were | continue to)? $move_adverb* $move_dodging
    match: ["[You keep dodging] the cost."]
    no_match: ["The mayor keeps dodging the cost."]

  - id: discourse.complaint.conduct.foul
    label: Complaint
    description: Names a foul in argument.
    phrase:
      - (putting | put) words (in | into) my mouth
      - (moving | moved | shifting | move) the (goalposts | goal posts | goalpost)
      - (ad hominem | personal (attack | attacks) | name calling | calling me)
    match:
      - "That is [putting words in my mouth]."
      - "Now we are [moving the goalposts]."
      - "Spare me the [name-calling]."
    no_match: ["They mended the goalposts."]

  - id: discourse.complaint.conduct.bad_faith
    label: Complaint
    description: Alleges bad faith.
    phrase:
      - (in | of) bad faith
      - not _{0,3} in good faith
    match: ["The offer was made [in bad faith].", "This is [not argued in good faith]."]
    no_match: ["It was argued in good faith."]

  - id: discourse.complaint.conduct.stop
    label: Complaint
    description: Tells the addressee to stop their conduct.
    phrase:
      - ^ please? (stop | quit | do not) _? ($move_dodging | insult | attack | accuse | twist | assume | assuming |
        pretending)
      - no need (to be | for the? (insults | hostility | sarcasm))
    match: ["[Stop twisting] my words.", "There is [no need for sarcasm]."]
    no_match: ["Stop at the depot."]

  - id: discourse.complaint.unheard.no_answer
    label: Complaint
    description: Says that the addressee has not answered.
    phrase:
      - you $move_adverb* (did | have | are | do | will) $move_adverb* (not | never) $move_adverb* $move_engage
      - $move_that (does | did) not $move_adverb* (answer | address | respond)
      - you $move_adverb* keep (saying | repeating | changing | making | using)
    match:
      - "[You haven't answered] my question."
      - "[That doesn't address] the cost."
      - "[You keep repeating] the same figure."
    no_match: ["I haven't answered your question."]

  - id: discourse.complaint.unheard.not_read
    label: Complaint
    description: Doubts that the addressee has read the post.
    phrase:
      - (did | have | do) you (even | actually | not) $move_engage
      - ^ (please | go | try)? (reread | re read | read (it | my | what i))
    match: ["[Did you even read] the plan?", "[Read what I] wrote on fares."]
    no_match: ["Did she read the plan?"]

  - id: discourse.complaint.unheard.missed
    label: Complaint
    description: Says that the addressee has missed the point.
    phrase:
      - you (are | have | seem to be)? $move_adverb* (missing | missed) (the | my) (whole | entire)? point
      - you (are | have)? $move_adverb* (misunderstanding | misunderstood)
    match: ["[You're missing the point].", "[You misunderstood] the plan."]
    no_match: ["You missed the bus."]

  - id: discourse.sarcasm.marked.flag
    label: Sarcasm
    description: Ends with the sarcasm mark "/s".
    phrase: <slash> s <stop>
    match: ["Best bus ever [/s]"]
    no_match: ["It does 9 m/s downhill."]

  - id: discourse.sarcasm.marked.exclamation
    label: Sarcasm
    description: Opens with mock agreement or mock wonder.
    phrase:
      - ^ (yeah | oh) ,? (right | sure) <end>
      - ^^ (oh | ah) ,? (yes | please | of course | i see | i am sorry | no | wait | so | good)
      - ^^ (wow | gee | congratulations | congrats | bravo | cool story)
      - ^ how (convenient | original | noble | dare)
    match:
      - "[Yeah, right]."
      - "[Oh, of course], the buses will drive themselves."
      - "[Bravo], another late bus."
      - "[How convenient] for the mayor."
    no_match: ["Make sure the bus has a driver."]

  - id: discourse.sarcasm.marked.mock_goodwill
    label: Sarcasm
    description: Offers mock praise, thanks or good wishes.
    phrase:
      - good luck with (that | your)
      - good for you
      - ^ nice try
      - thanks for (proving | playing | the lecture)
      - keep telling yourself
    match:
      - "[Good luck with that] tunnel."
      - "A season ticket? [Good for you]."
      - "[Nice try], mayor."
      - "[Thanks for the lecture]."
      - "[Keep telling yourself] that it pays."
    no_match: ["Good luck on Monday."]

  - id: discourse.sarcasm.marked.mock_worry
    label: Sarcasm
    description: Pretends to fear, guess or see no risk.
    phrase:
      - (god | heaven) forbid
      - let me guess
      - what could possibly? go wrong
    match:
      - "[Heaven forbid] that a bus comes on time."
      - "[Let me guess], another tunnel."
      - "No brakes, [what could go wrong]?"
    no_match: ["They forbid bikes."]

  - id: discourse.sarcasm.marked.stating_the_obvious
    label: Sarcasm
    description: Presents a plain fact as news to the addressee.
    phrase:
      - last time? i checked
      - (news flash | newsflash | welcome to the)
      - you do (realize | realise | know | understand)
    match:
      - "[Last time I checked], buses had wheels."
      - "[Newsflash]: buses have wheels."
      - "[You do realise] that buses have wheels?"
    no_match: ["I checked the wheels."]

  - id: discourse.sarcasm.mock_inference.guess
    label: Sarcasm
    certainty: possible
    description: Draws a conclusion that may be mocking.
    phrase:
      - ^^ (so | then | well | and | okay)? ,? i (guess | suppose)
      - ^ (apparently | i am sure | i am glad | must be)
    match: ["[I guess] we all walk, then.", "[Apparently] we all walk."]
    no_match: ["We all walk."]

  - id: discourse.sarcasm.mock_inference.because
    label: Sarcasm
    certainty: possible
    description: Agrees for a reason that may be mocking.
    phrase: ^^ (yeah | sure | right | yes) ,? (because | cause | let us)
    match: ["[Sure, because] everyone owns a bike."]
    no_match: ["I am late because it rained."]

  - id: discourse.sarcasm.mock_inference.magic
    label: Sarcasm
    certainty: possible
    description: Presents an outcome as magic, or as plain to see.
    phrase: (magically | magical | clearly you)
    match: ["The money will [magically] appear."]
    no_match: ["The money will appear."]

  - id: discourse.positive.thanks.thanking
    label: Positive
    description: Thanks the other writer.
    phrase:
      - (thank you | thanks) (so much | very much)? for (the | your | taking | sharing | explaining | clarifying | being
        | this)
      - ^ (thank you | thanks) <end>
      - i $move_adverb* do? appreciate (your | the | you | it | that)
    match: ["[Thanks for explaining] the timetable.", "[Thank you], that helps.", "[I appreciate your] patience."]
    no_match: ["Thanks to the strike, I walked."]

  - id: discourse.positive.thanks.praise
    label: Positive
    description: Praises what the other wrote.
    phrase:
      - (great | good | excellent | interesting | thoughtful) (question | discussion | post | reply | answer |
        conversation)
      - ^ (very | really)? (well | nicely) (said | put) <end>
    match: ["[Great question].", "[Well said]."]
    no_match: ["It is a great bus."]

  - id: discourse.positive.thanks.apology
    label: Positive
    description: Apologises.
    phrase: (i apologize | i apologise | my apologies | my bad | sorry (if i | for (the | my | being)))
    match: ["[My apologies], I misread the map."]
    no_match: ["He never apologised."]

  - id: discourse.qualifiers.hedge.may_be_wrong
    label: WQualifiers
    description: Allows that the writer may be wrong.
    phrase:
      - i (could | may | might) well? be (wrong | mistaken | missing)
      - correct me if
      - (unless | if) i am not? mistaken
      - i am not $move_adverb* (sure | certain) !(what | why | how)
      - grain of salt
    match:
      - "[I could be wrong], but fares went up."
      - "[Correct me if] fares fell."
      - "[Unless I'm mistaken], fares went up."
      - "[I'm not certain] of the fare."
      - "Take my figure with a [grain of salt]."
    no_match: ["You could be wrong."]

  - id: discourse.qualifiers.hedge.limited_knowledge
    label: WQualifiers
    description: Limits a claim to what the writer knows.
    phrase:
      - i am (not | no) (an | a)? (expert | lawyer | doctor | economist | scientist)
      - (as far as i (know | can tell | understand) | afaik | iirc | if i (recall | remember))
    match: ["[I'm no economist], but fares went up.", "[As far as I know], fares went up."]
    no_match: ["It goes as far as the depot."]

  - id: discourse.qualifiers.hedge.opinion
    label: WQualifiers
    description: Marks a claim as only an opinion.
    phrase:
      - ((just | only) my (personal | own)? (opinion | guess | view | take) | my (two | <number>) cents)
      - (in my humble? opinion | imo | imho)
    match: ["That is [just my opinion].", "[In my opinion] it is too dear."]
    no_match: ["In her opinion it is too dear."]
