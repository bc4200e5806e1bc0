# No shipped rule uses these, but a user's file may name them. Model-written.
version: 1

epithet: ["$epithet_modifier{0,3} $any_modifier{0,2} $rude_name"]
closing_name:
  - -(are | were) (you | ya) ($any_modifier ,?){1,3} $insult_noun <end>
