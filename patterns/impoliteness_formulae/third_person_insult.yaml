version: 1
rules:
  - id: formulae.third_person_insult.is_a
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: likely
    description: Says that someone else is something contemptible.
    phrase:
      - (he | she | they) $intensifier? $is_or_seems $intensifier{0,2} $named_as
      - -(you | your) !(you | i | we | it | that | this | there | which | what | here | why | how | or | and) _ (is | are | was | were) $intensifier{0,2} such? (a | an | the)? (bunch of)? $epithet
      - -^ -(it | that | this | there | which | what | you) (is | 's) $intensifier{0,2} (such)? (a | an) $epithet_modifier{0,2} (disgrace | embarrassment | fraud | traitor | thug | pig | racist | dick | ass | puppet | bully | turd | maniac) (<end> | and | to | who)
    unless: $you_seem $intensifier{0,2} $named_as
    match: ["[He's a total fraud].", "The [landlord is a crook]."]
    no_match: [He is no fool., I was an idiot., It is a tool., You are a crook.]

  - id: formulae.third_person_insult.is
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: likely
    description: Gives someone else an insulting quality.
    phrase:
      - (he | she | they | $person_noun | who) $intensifier? $is_or_seems $intensifier{0,3} (as | that)? (_ and)? $insult_adjective
      - (he | she) $is_or_seems $intensifier{0,3} (insane | nuts | useless | full of (shit | crap) | on crack)
      - how (_ ,? and?){0,2} $insult_adjective (he | she | they | (these | those | some)? $person_noun) (is | are | was | were | sounds | sound | looks | can be)
      - (is | are) (too | so) (stupid | dumb) (to | that)
    unless: [$you_seem $intensifier* $insult_adjective, (i | we) (am | are) (too | so)]
    match: ["[She is utterly clueless].", "Look [how gullible they are]."]
    no_match: [They are not stupid., He is tall.]

  - id: formulae.third_person_insult.pointing
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: likely
    description: Refers to someone else by an insulting name.
    phrase:
      - (this | that | these | those) $epithet
      - (these | those | bunch of | pack of) $epithet_modifier{0,2} !(tools | hacks | pigs | rats | snakes | sheep | monsters | garbage | trash) $insult_figures
      - ^ $order_filler{0,2} [what (a | an) ($epithet | $epithet_modifier{0,2} (dick | ass | tool | pig | pussy | fraud))]
      - $insult_adjective{1,2} ($person_noun -one | $insult_figures)
      - (his | her | their) ($utter? (stupidity | idiocy) | $scornful ass)
      - the (stupidity | idiocy) of
    unless: (you | ya | i am a | i am an | me a) $epithet_modifier{0,3} ($insult_noun | $insult_nouns | $insult_figures | $person_noun)
    match: ["Who hired [these buffoons]?", "[What a jerk]."]
    no_match: [Those tools are sharp., You stupid people never learn.]

  - id: formulae.third_person_insult.name_calling
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    description: Uses an insulting name for someone who is not the addressee.
    phrase:
      - $insult_nouns
      - (the | some | another | our | his | her | their | $scornful | $utter) [$epithet_modifier{0,2} $insult_noun]
      - (a | an) [$insult_noun] (like | who | in | for)
    unless:
      - (you | ya | your | yourself) _{0,4} ($insult_noun | $insult_nouns)
      - ($insult_noun | $insult_nouns) (like | such as) (you | yourself)
      - ($negator | no | if | without | being) _{0,4} ($insult_noun | $insult_nouns)
      - ^ $interjection{0,2} $epithet_modifier{0,3} $insult_noun <end>
    match: ["The council is run by [morons].", "Some [halfwit] left the gate open."]
    no_match: [I felt like a complete idiot., We are idiots., They aren't morons., He called them idiots.]
