version: 1
rules:
  - id: formulae.unpalatable_question.are_you_stupid
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    precision: 0.87
    measured_on: 76
    description: Asks whether the addressee is stupid, mad or contemptible.
    phrase:
      - (are | were) you (people | guys)? (being | $intensifier | that | this | trying to be){0,4} (_{1,2} or just?)?
          ($insult_adjective | $named_as | dense | dim | thick | insane | crazy | nuts | mental | naive | trolling |
          racist | blinded | on (crack | drugs) | out of your $expletive? mind) !(about | at | for)
      - are you $intensifier{0,2} (high | drunk | literate | sober | slow | sick | special | lost | new here | twelve |
          five | a (child | toddler) | <number> years old) (right now)? (&<?> | or (something | what | just))
      - how $intensifier? ($insult_adjective | $insult_quality | high | slow | drunk | _ of (a | an) _) (are you | can
          you | (do you | does one) $expletive? have to be)
      - what are you (, | <?> | $expletive)? (($insult_adjective | $youngster | <number> | five | twelve | high) <end> |
          -you (a | an | some kind of) _{1,3} &<?>)
      - what (kind | sort) of $name_modifiers ($insult_noun | $insult_figure) (are you | do you have to be)
      - (can | could) you (possibly | really | truly)? (be | sound | get) (any more | anymore | this | more of (a | an))
          $any_modifier
      - (what (are | have | did)? you been? (smoking | smoke) !(cigarettes | for | since | again) | what (drugs |
          planet) are you (on | from))
      - (were you (dropped (on your head | as a) | born yesterday) | (have | did) you (lost your _? mind | hit your head
          | been living under a) | are you having a stroke)
    match:
      - "[Are you really that dense]?"
      - "[Are you drunk or something]?"
      - "[How gullible can you] get?"
      - "[What are you, twelve]?"
      - "[What sort of clown are you]?"
      - "[Could you be any more wrong]?"
      - "[What have you been smoking]?"
      - "[Were you dropped on your head]?"
    no_match: ["Are you high enough to see it?", "Am I stupid?", "Are you crazy about jazz?"]

  - id: formulae.unpalatable_question.can_you_read.even
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    precision: 0.85
    measured_on: 60
    description: Asks whether the addressee has so much as read, listened or thought.
    phrase:
      - (can | did | do | have | are | were) not? you (people | guys)? (not? even | not? $expletive | not been | ever
          bothered to) (bother to?)? (bother | read | reading | know | understand | listen | listening | hear | heard |
          think | realize | try | trying | look | watch | watching | comprehend | see | have a | remember | attempt to |
          remotely)
      - (can you not? | can not you | do you not? know how to | ^ you can not) (read | count | spell) (english | now)?
          <end>
      - ((did | do | can | have) you ((just | also | really)? not | actually) | ^ (did | have) not you) (read | bother |
          watch | (pay | been? paying) attention) | did you bother (reading | to read)
      - (did | have) you (read | watch) (_{1,6} (at all | or what) | (what i | my (comment | post) | the (title |
          article)) _? &<?>)
      - ^ $order_filler{0,2} [you? did not (even | actually | bother to){0,2} read _{0,6} ,? did you]
      - (do | would) you (ever | just)? ((hear | listen to) yourself | think before you)
    match:
      - "[Can you even read]?I wrote it twice."
      - "[Can't you read]?"
      - "[Did you not read] the sign?"
      - "[Did you read the form at all]?"
      - "[You didn't read it, did you]?"
      - "[Do you ever listen to yourself]?"
    no_match: ["Can you read the second file?", "Did you read her new novel?"]

  - id: formulae.unpalatable_question.can_you_read.grasp
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.73
    measured_on: 35
    description: Asks why the addressee fails to grasp something simple.
    phrase:
      - (what | which) part of ~{1,10} ((do | did | are | can) (not you | you not) | are you (struggling | having
          trouble) | (is | was) (so hard | unclear | confusing | not clear))
      - ((can | do) not you | (can | do | how (do | can | are)) you (really | seriously | still)? not) (understanding |
          getting | understand | grasp | comprehend | get (it | that | this) | know (how | what | anything))
      - ((why | how) (is | was) (that | it | this) | what is | ^ (is | was) (that | it | this | reading)) $intensifier?
          (so | that | too | such a) $expletive? (hard | difficult | complicated) (for you | concept | to $grasp)
      - (how hard is (it | that | this) to $grasp | what (are | do) (not you | you not) (understand | understanding |
          get | getting))
      - do you (have any (idea | clue) | realize | know | see) (what you are talking | how (stupid | dumb | ridiculous |
          ignorant | silly))
    match:
      - "[Which part of closed don't you] get?"
      - "[Do you still not grasp] it?"
      - "[Why is this so hard for you]?"
      - "[How hard is it to understand]?"
      - "[Do you realize how silly] you look?"
    no_match: ["Which part of town do you like?"]

  - id: formulae.unpalatable_question.what_is_wrong.with_you
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    precision: 0.90
    measured_on: 36
    description: Asks what is the matter with the addressee.
    phrase:
      - (what $the_hell? | ^ the (fuck | hell | fucks)) is? $intensifier? (wrong | the matter) with you
      - what $the_hell? is (your $expletive? (problem | damage | deal | major malfunction) (<end> | $address) | it? with
          you (<end> | people | guys | $any_modifier <end>))
    match: ["[What is wrong with you]?", "[What's your problem]?"]
    no_match: ["What is wrong with your bike?"]

  - id: formulae.unpalatable_question.what_is_wrong.standing
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.68
    measured_on: 27
    description: Challenges the addressee's right to speak or to be there.
    phrase:
      - who ($the_hell | exactly)? (do you think you are <end> | asked you | are you to | (died and)? made you (the | a
          | king | god | judge))
      - (where do you get off | (what | who) (gives | gave) you the right | what makes you think you)
      - (why are you here &<?> | why are you (still | even) (talking | here | posting | commenting | replying) | are you
          still (here | talking) <end> | (do (not you | you not?) have | have not you got) (anything | something |
          nothing) better to do | do not you have (a | an | some) _ to _ <end>)
    match: ["[Who do you think you are]?", "[Where do you get off] saying so?", "[Why are you still posting]?"]
    no_match: ["Who do you think you are meeting?"]

  - id: formulae.unpalatable_question.what_is_wrong.oath
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.66
    measured_on: 72
    description: Puts a question to the addressee with an oath or a sneer in it.
    phrase:
      - (-(do | whatever | know | care | asking) (what | why | how | who) $the_hell -(on earth) | ^ (the (fuck | hell) |
          dafuq)) (are | do | did | have | is)? not? (you | your) !(getting | being downvoted | get | find | mean | know
          | want | like | please | can | will) !(_{0,3} $praise) -(how the hell are you)
      - what $the_hell (did i just read | is (that | this) (shit | crap | $rubbish))
      - what $the_hell? are you $any_modifier? (babbling | rambling | blathering | whining | bitching | smoking | even
          (talking | on) | going on) on? about | what (in the world | on earth) are you (talking | on) about | what are
          you (talking | on) about ,? $address
      - are you ($expletive (serious | kidding | joking) | (guys | people)? for real | shitting me)
    match:
      - "[What the hell are you] doing?"
      - "[What the hell did I just read]?"
      - "[What are you babbling about]?"
      - "[Are you for real]?"
    no_match: ["What the hell is a monad?", "How the hell are you?"]

  - id: formulae.unpalatable_question.taunt
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.61
    measured_on: 32
    description: Taunts the addressee with a question.
    phrase:
      - ^ !(too | very | pretty | thanks | thank | nothing | much | cost | matter | change | help | condescending)
          $any_modifier much &<?>
      - did (i | that | someone) ((hurt | upset) your _{0,2} (feelings | fee fees) | (hit | strike | touch) a nerve |
          trigger you | make you cry)
      - (are you | ^ you) just? going to cry
      - how is _{1,5} (working out | going) for (you | ya)
      - ((does | did) (it | that) (make you feel | feel) (good | big | smart | superior | better) (&<?> | to | about
          yourself) | how (does | is) it feel (to | being))
      - do you (enjoy | get (off on | enjoyment | paid | a kick)) (being | out of | hating | lying | to (troll | post |
          be))
      - ^ (have you (never | ever)? | you have never | you)? ever? heard of -(^ heard of | have you heard of)
          $any_modifier{1,2} &<?>
    match:
      - "[Hypocrite much]?"
      - Aw, [did I hit a nerve]?
      - "[Are you going to cry]?"
      - "[How's that working out for you]?"
      - "[Does that make you feel big]?"
      - "[Do you enjoy being] wrong?"
      - "[Ever heard of context]?"
    no_match: ["Do you travel much?", "Have you heard of Turku?"]

  - id: formulae.unpalatable_question.presupposition
    label: UNPALATABLE_QUESTION
    subtype: presupposition
    certainty: possible
    precision: 0.67
    measured_on: 42
    description: Asks a question that takes the addressee's fault for granted.
    phrase:
      - why (are you (people | guys | all)? | do you (have | choose) to be | must you be | you) being? $intensifier{0,2}
          (this | that)? ($named_as | $insult_adjective | dense | insecure | obsessed)
      - why (do | must | are) you (keep | always | insist on | constantly | continue to)? (lying | lie | dodging |
          twisting | deflecting | pretending | trolling | make my life)
      - (when (are you going to | will you _?) | why (can | do) not you just?) (learn | grow up | admit | accept that |
          shut up | use (logic | your brain))
      - how many times (do | must | does) (i | we | someone) (have to | need to)? (tell you | explain | say | repeat)
      - are you (really | seriously | actually | honestly) (going to (argue | claim | pretend | sit | defend | deny) |
          trying to (say | argue | claim | tell | compare) | comparing | equating | defending | this | that | so)
          !(happy | sure | good | close)
      - ((what | which) _{0,3} ((planet | universe | reality) (are you | do you live) | world do you live) | in (what |
          which) (universe | reality))
    match:
      - "[Why are you such a coward]?"
      - "[Why do you keep dodging] it?"
      - "[When will you learn]?"
      - "[How many times do I have to explain] it?"
      - "[Are you seriously comparing] the two?"
      - "[What universe do you live] in?"
    no_match: ["How many times do I have to reboot?", "Why do you keep bees?"]

  - id: formulae.unpalatable_question.challenge
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.65
    measured_on: 31
    description: Doubts that the addressee is serious, or knows the simplest thing.
    phrase:
      - (is | was) (this | that) (really | even)? (supposed to be (funny | clever | an (argument | insult)) | a _? (joke
          | serious question) &<?> | your idea of)
      - (do you (even | actually)? (know | understand) | are you aware of) (what _{1,3} (means | mean) | how _{1,2}
          (work | works) | english | any other words | anything at all)
      - are you $intensifier? (capable | incapable) of (saying | thinking | reading | understanding | original | basic)
      - do you have a $expletive? (point | life | brain | clue) <end>
      - (how old even? are you (&<?> | again) | are you (even old enough | serious (right now | with)))
    match:
      - "[Is that supposed to be funny]?"
      - "[Do you know what a median means]?"
      - "[Are you capable of thinking] twice?"
      - "[Do you have a point]?"
      - "[Are you even old enough] to vote?"
    no_match: ["Do you know the way?", "Do you have a point of contact?"]

  - id: formulae.unpalatable_question.abusive.wording
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    precision: 0.79
    measured_on: 51
    description: Asks the addressee a question with an insulting word in it.
    phrase:
      - $clause_opening [$wh_word? (are | do | did | can | have | were | would | will) not? you $staying_with_you{0,8}
          ($dim_adjective | $insult_noun | $personal_failing | $rubbish | troll | trolling)] _{0,10} <?>
      - $clause_opening [are you _{1,8} ,? or something] <?>
    match: ["[Do you ever tire of this twaddle]?", "[Are you a lawyer or something]?"]
    no_match: ["Do you think I was stupid to sell?"]

  - id: formulae.unpalatable_question.abusive.tag
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    precision: 0.59
    measured_on: 19
    description: Ends a slight on the addressee with a tag question.
    phrase: you $intensifier{0,2} (do not | did not | can not | have no | are not | have never | have not) $intensifier?
      (know | get | understand | read | idea | clue | very | seem | exactly | think | even | have | like | want |
      bother) _{0,10} ,? (do | did | can | are | have) you <end>
    match: ["[You really don't get it, do you]?"]
    no_match: ["You don't drive, do you?"]
