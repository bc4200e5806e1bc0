# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.aggressive.verdict
    label: Aggressive
    description: Calls an argument stupid or worthless.
    phrase:
      - $move_that (is | are | was | sounds) $move_adverb* (a | an | such a | the | some | a load of | complete | total | utter | pure)* $move_swearing? $move_abuse
      - you $move_adverb* (have no (idea | clue) | do not (know | understand) (what | anything | how) | know nothing | are lying)
    match: ["[That is utter rubbish]."]
    no_match: ["The rubbish is collected on Fridays."]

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

  - id: discourse.ridicule.verdict
    label: Ridicule
    description: Calls an argument laughable.
    phrase:
      - ($move_that | you) (is | are | was | sounds | sound | seems) $move_adverb* being? (a | an | such a)? $move_absurd
      - what a $move_absurd
      - you (can not be serious | must be (joking | kidding) | have got to be (joking | kidding))
      - are you (serious | kidding | joking | for real)
      - (made | makes) me laugh
    match: ["[That analogy is laughable]."]
    no_match: ["The clown was hilarious."]

  - id: discourse.ridicule.laughter
    label: Ridicule
    certainty: possible
    description: Laughs, perhaps at the other writer.
    phrase: (lol | lmao | rofl | haha | hahaha | $move_absurd)
    match: ["[Lol], trams."]
    no_match: ["Trams are slow."]

  - id: discourse.complaint.conduct
    label: Complaint
    description: Accuses the addressee of bad conduct.
    phrase:
      - you (are | were | have been) $move_adverb* being? $move_adverb* $move_misconduct
      - you (are | have | keep | were | continue to)? $move_adverb* $move_dodging
      - (putting | put) words (in | into) my mouth
      - (moving | moved | shifting | move) the (goalposts | goal posts | goalpost)
      - (in | of) bad faith
      - not _{0,3} in good faith
      - (ad hominem | personal (attack | attacks) | name calling | calling me)
      - ^ please? (stop | quit | do not) _? ($move_dodging | insult | attack | accuse | twist | assume | assuming | pretending)
      - no need (to be | for the? (insults | hostility | sarcasm))
    match: ["[You keep dodging] the cost."]
    no_match: ["The mayor keeps dodging the cost."]

  - id: discourse.complaint.unheard
    label: Complaint
    description: Says that the addressee has not listened or answered.
    phrase:
      - you $move_adverb* (did | have | are | do | will) $move_adverb* (not | never) $move_adverb* $move_engage
      - (did | have | do) you (even | actually | not) $move_engage
      - $move_that (does | did) not $move_adverb* (answer | address | respond)
      - you (are | have | seem to be)? $move_adverb* (missing | missed) (the | my) (whole | entire)? point
      - you $move_adverb* keep (saying | repeating | changing | making | using)
      - you (are | have)? $move_adverb* (misunderstanding | misunderstood)
      - ^ (please | go | try)? (reread | re read | read (it | my | what i))
    match: ["[You haven't answered] my question."]
    no_match: ["I haven't answered your question."]

  - id: discourse.sarcasm.marked
    label: Sarcasm
    description: Uses a stock sarcastic phrase.
    phrase:
      - <slash> s <stop>
      - ^ (yeah | oh) ,? (right | sure) <end>
      - ^^ (oh | ah) ,? (yes | please | of course | i see | i am sorry | no | wait | so | good)
      - ^^ (wow | gee | congratulations | congrats | bravo | cool story)
      - good luck with (that | your)
      - good for you
      - (god | heaven) forbid
      - ^ nice try
      - thanks for (proving | playing | the lecture)
      - let me guess
      - last time? i checked
      - what could possibly? go wrong
      - keep telling yourself
      - ^ how (convenient | original | noble | dare)
      - (news flash | newsflash | welcome to the)
      - you do (realize | realise | know | understand)
    match: ["[Oh sure], the buses will drive themselves."]
    no_match: ["Make sure the bus has a driver."]

  - id: discourse.sarcasm.mock_inference
    label: Sarcasm
    certainty: possible
    description: Draws a conclusion that may be mocking.
    phrase:
      - ^^ (so | then | well | and | okay)? ,? i (guess | suppose)
      - ^^ (yeah | sure | right | yes) ,? (because | cause | let us)
      - ^ (apparently | i am sure | i am glad | must be)
      - (magically | magical | clearly you)
    match: ["[I guess] we all walk, then."]
    no_match: ["We all walk."]

  - id: discourse.positive.thanks
    label: Positive
    description: Thanks or praises the other writer.
    phrase:
      - (thank you | thanks) (so much | very much)? for (the | your | taking | sharing | explaining | clarifying | being | this)
      - ^ (thank you | thanks) <end>
      - i $move_adverb* do? appreciate (your | the | you | it | that)
      - (great | good | excellent | interesting | thoughtful) (question | discussion | post | reply | answer | conversation)
      - ^ well (said | put)
      - (i apologize | i apologise | my apologies | my bad | sorry (if i | for (the | my | being)))
    match: ["[Thanks for explaining] the timetable."]
    no_match: ["Thanks to the strike, I walked."]

  - id: discourse.qualifiers.hedge
    label: WQualifiers
    description: Weakens the writer's own claim.
    phrase:
      - i (could | may | might) well? be (wrong | mistaken | missing)
      - correct me if
      - i am (not | no) (an | a)? (expert | lawyer | doctor | economist | scientist)
      - (as far as i (know | can tell | understand) | afaik | iirc | if i (recall | remember))
      - (just | only) my (opinion | two cents | guess | view)
      - (in my humble? opinion | imo | imho)
      - i am not $move_adverb* (sure | certain) !(what | why | how)
      - (unless | if) i am not? mistaken
      - grain of salt
    match: ["[I could be wrong], but fares went up."]
    no_match: ["You could be wrong."]
