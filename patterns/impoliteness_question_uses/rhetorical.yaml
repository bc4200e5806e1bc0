# Questions that make a point. The first rule that matches takes the sentence.
version: 1
rules:
  - id: use.rhetorical.idiom.indifference
    label: RHETORICAL
    description: A set phrase that says that something doesn't matter.
    phrase:
      - ^ $question_lead who $question_emphasis? (even | really)? (cares !for | asked | gives a _)
      - ^ $question_lead (what $question_emphasis? (is the (point | use) <end> | difference does it make) | why (even?
        bother | (should | would) (i | we | anyone) care))
    match: ["[Who cares?]", "[Why bother?]"]
    no_match: ["Who cares for the garden in winter?", "I know who cares."]

  - id: use.rhetorical.idiom.indignation
    label: RHETORICAL
    description: A set phrase of indignation.
    phrase:
      - ^ $question_lead (how (dare | dumb can | stupid can | hard (is it | can it be) | (should | would) i know | many
        times (do | must | have) (i | we)) | do i look like | is nothing sacred)
      - ^ $question_lead (who $question_emphasis? (even | really)? (are you to | do you think you are) | what
        $question_emphasis? (is wrong with (you | people) | were you thinking <end> | (more | else) do you (want |
        need)))
      - ^ $question_lead are you (fucking | freaking)? (kidding | joking | serious <end> | for real | out of your mind)
    match: ["[how dare they]", "[Who are you to judge?]", "[Are you kidding?]"]
    no_match: ["How hard is the exam?"]

  - id: use.rhetorical.idiom.no_surprise
    label: RHETORICAL
    description: A set phrase that says that something was to be expected.
    phrase: ^ $question_lead (what $question_emphasis? ((do | did) you expect <end> | could possibly go wrong | is not
      to like) | who $question_emphasis? (would have thought | knew <end>) | why am i not surprised | (is not it | is it
      not) obvious | need i say more | is it any wonder)
    match: ["Well. [What did you expect?]"]
    no_match: ["What did you expect to find there?"]

  - id: use.rhetorical.challenge.never
    label: RHETORICAL
    description: Implies that the answer is "never" or "no one".
    phrase:
      - ^ $question_lead (since when | (who | what _{1,2}) in (their | his | her) right mind | why $question_emphasis?
        would anyone)
      - ^ $question_lead how (can | could) (anyone | anybody | _{1,3} (possibly | seriously | be so))
      - ^ $question_lead (when (will | are) _{1,4} (ever | finally)? (learn | realize | realise | admit | understand |
        wake up) | (have | has) _{1,2} no (shame | decency))
    when: <?>
    match: ["[Since when is that a crime?]", "[How can anyone afford it?]", "[When will they learn?]"]
    no_match: ["Since Monday?"]

  - id: use.rhetorical.challenge.really
    label: RHETORICAL
    description: Implies with "really" or "even" that the answer is "no".
    phrase:
      - ^ $question_lead (do | does | did) _{1,3} (really | seriously | honestly | actually) (think | believe | expect)
      - ^ $question_lead (do | did | have | can) you even
    when: <?>
    match: ["[Do they really think we forgot?]", "[Did you even try?]"]
    no_match: ["Do they think it will rain?"]

  - id: use.rhetorical.contradiction
    label: RHETORICAL
    certainty: possible
    description: Sets a claim against a fact that seems to refute it.
    phrase:
      - ^ $question_lead if _ ~{1,20} (why | how come | how (can | is))
      - ^ $question_lead (why | how come | how can) ~{2,20} (if | when | while | but | yet | even though | although |
        despite | instead of) _
    when: <?>
    unless: (i | my) _{0,6} (when | if | while) (i | my)
    match: ["[If the plan is so good, why is it secret?]", "[Why do they preach thrift when they fly first class?]"]
    no_match: ["Why does my phone restart when I charge it?", "If it rains, where do we meet?"]

  - id: use.rhetorical.loaded
    label: RHETORICAL
    certainty: possible
    description: Asks why, and takes a sweeping claim or a grievance for granted.
    phrase:
      - ^ $question_lead (why | how come) _{1,8} (so !(far | that | <end>) | such | $question_sweeping) _
      - ^ $question_lead why (do | does | can | will | are) not !(i | my | it | this | you) _ _
      - ^ $question_lead why (should | must) (i | we)
    when: <?>
    unless: why _{1,2} (my | this)
    match: ["[Why are landlords so greedy?]", "[Why can't politicians just answer?]", "[Why should we pay?]"]
    no_match: ["Why is the sky blue?", "Why is my laptop so slow?"]

  - id: use.rhetorical.negative
    label: RHETORICAL
    certainty: possible
    description: A question that presses for agreement, by a "not" or by "realise".
    phrase:
      - ^^ $question_lead (is | are | do | does | should | would) not _ _ _
      - ^^ $question_lead (is | are | do | does | should | would) $question_subject not _ _
      - ^ $question_lead (do | does) _{1,4} (realize | realise) _
    when: <?>
    match: ["[Shouldn't the people who pay get a say?]", "[Do we not get a say?]", "[Do they realise what it costs?]"]
    no_match: ["Should the people who pay get a say?", "It is late, isn't it?"]
