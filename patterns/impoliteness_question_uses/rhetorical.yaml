version: 1
rules:
  - id: use.rhetorical.idiom
    label: RHETORICAL
    description: A set phrase that expects no answer.
    phrase: >-
      ^ $question_lead (
        who $question_emphasis? (even | really)? (cares | asked | gives a _ | are you to | do you think you are | would have thought | knew <end>)
        | how (dare | dumb can | stupid can | hard (is it | can it be) | (should | would) i know | many times (do | must | have) (i | we))
        | what $question_emphasis? (is the (point | use) <end> | is wrong with (you | people) | (do | did) you expect <end> | were you thinking <end>
          | could possibly go wrong | difference does it make | (more | else) do you (want | need) | is not to like)
        | why (even? bother | am i not surprised | (should | would) (i | we | anyone) care)
        | are you (fucking | freaking)? (kidding | joking | serious <end> | for real | out of your mind)
        | (is not it | is it not) obvious | do i look like | need i say more | is it any wonder | is nothing sacred
      )
    match: ["[Who cares?]", "[how dare they]", "Well. [What did you expect?]"]
    no_match: ["Who cares for the garden in winter?", "What did you expect to find there?", "I know who cares."]
    unless: who cares for

  - id: use.rhetorical.challenge
    label: RHETORICAL
    description: Implies that the answer is "no", "never" or "no one".
    phrase:
      - ^ $question_lead (since when | (who | what _{1,2}) in (their | his | her) right mind | why $question_emphasis? would anyone)
      - ^ $question_lead (do | does | did) _{1,3} (really | seriously | honestly | actually) (think | believe | expect)
      - ^ $question_lead (do | did | have | can) you even
      - ^ $question_lead how (can | could) (anyone | anybody | _{1,3} (possibly | seriously | be so))
      - ^ $question_lead (when will _{1,4} (ever | finally)? (learn | realize | realise | admit | wake up) | (have | has) _{1,2} no (shame | decency))
    when: <?>
    match: ["[Since when is that a crime?]", "[Do they really think we forgot?]"]
    no_match: ["Do they think it will rain?", "Since Monday?"]

  - id: use.rhetorical.contradiction
    label: RHETORICAL
    certainty: possible
    description: Sets a claim against a fact that seems to refute it.
    phrase:
      - ^ $question_lead if _ ~{1,20} (why | how come | how (can | is))
      - ^ $question_lead (why | how come | how can) ~{2,20} (if | when | while | but | yet | even though | although | despite | instead of) _
    when: <?>
    unless: (i | my) _{0,6} (when | if | while) (i | my)
    match: ["[If the plan is so good, why is it secret?]", "[Why do they preach thrift when they fly first class?]"]
    no_match: ["Why does my phone restart when I charge it?", "If it rains, where do we meet?"]

  - id: use.rhetorical.loaded
    label: RHETORICAL
    certainty: possible
    description: Asks why, and takes a sweeping claim for granted.
    phrase:
      - ^ $question_lead (why | how come) _{1,8} (so !(far | that | <end>) | such | $question_sweeping) _
      - ^ $question_lead why (do | does | can | will | are) not !(i | my | it | this | you) _ _
      - ^ $question_lead why (should | must) (i | we)
    when: <?>
    unless: why _{1,2} (my | this)
    match: ["[Why are landlords so greedy?]", "[Why can't politicians just answer?]"]
    no_match: ["Why is the sky blue?", "Why is my laptop so slow?"]

  - id: use.rhetorical.negative
    label: RHETORICAL
    certainty: possible
    description: A negative question that presses for agreement.
    phrase:
      - ^^ $question_lead (is | are | do | does | should | would) not _ _ _
      - ^^ $question_lead (is | are | do | does | should | would) $question_subject not _ _
      - ^ $question_lead (do | does) _{1,4} (realize | realise) _
    when: <?>
    match: ["[Shouldn't the people who pay get a say?]"]
    no_match: ["Should the people who pay get a say?", "It is late, isn't it?"]
