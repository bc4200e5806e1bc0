version: 1
rules:
  - id: formulae.third_person_insult.is_a
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: likely
    description: Says that someone else is something contemptible.
    phrase:
      - (he | she | they) $intensifier? $is_or_seems $intensifier{0,2} $named_as
      - -(you | your | no) ($any_modifier | people | them | who)
          $intensifier? $is_or_seems $intensifier{0,2} such? (a | an | the)? (bunch of)? $epithet !(proof | son)
      - -(you | your | no) $any_modifier (is | 's) $intensifier{0,2} such? (a | an)
          $epithet_modifier{0,2} $any_modifier? (disgrace | embarrassment | fraud | phony | traitor | thug | pig |
          racist | dick | ass | puppet | bully | turd | maniac | troll | stooge | goof | weasel | nazi | fascist |
          tyrant | punk | misogynist | sexist | wannabe | lapdog) !$any_modifier
      - (is | was) (he | she | $any_modifier{1,2}) such (a | an) ($epithet | $figure_of_scorn)
      - (makes | made | making) (him | her | them | himself | herself | themselves) (look like)? (a | an)? $epithet
      - (make | makes | made | making) (a | an)? _{0,2} (fool | fools | ass) of (himself | herself | themselves)
      - (he | she | -(you | your) $any_modifier) (is | 's) $intensifier{0,2} such? (a | an) (_ (, | and)){0,2}
          ($vile_adjective | lying | crooked | clueless | ignorant | delusional | deranged) !$contribution
          $any_modifier !$contribution
      - (he | she) is $intensifier{0,2} (a | an) (child | baby | toddler | mess) <end>
    unless: $aimed_at_you
    match: ["[He's a total fraud].", "The [landlord is a crook]."]
    no_match: [He is no fool., I was an idiot., It is a tool., You are a crook.]

  - id: formulae.third_person_insult.is
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: likely
    description: Gives someone else an insulting quality.
    phrase:
      - (he | she | they | $any_modifier? $person_noun) $intensifier? $is_or_seems $intensifier{0,3} (as | that)?
          (_ (and | ,))? $insult_adjective !(son | $contribution | of | about)
      - "!$contribution $any_modifier are $intensifier{0,3} (_ and)? $insult_adjective -immature !(of | about)"
      - ($clause_opening | think | because | that) (the | this | our)? [!$contribution $any_modifier{1,3} is
          $intensifier{0,3} (_ and)? !$worthless_quality !(childish | immature | disgusting) $insult_adjective]
      - ($clause_opening | think | because | that) [!$contribution $any_modifier{1,2} is $intensifier{0,3} (_ and)?
          (stupid | dumb | retarded | ignorant | clueless | delusional | pathetic | disgusting)]
      - "!$contribution $any_modifier is $intensifier{0,3} (clueless | delusional)"
      - (he | she | $any_modifier) $is_or_seems $intensifier{0,3} full of (shit | crap)
      - (he | she) $is_or_seems $intensifier{0,3} (insane | nuts | useless | evil | corrupt | on crack)
      - how (_ ,? and?){0,2} $insult_adjective (he | she | they | (these | those | some | the)?
          $any_modifier? (people | $any_modifier)) $intensifier? (is | are | was | were | sounds | sound | looks |
          can be)
      - (is | are | was | were) (he | she | they | (these | those) people) $intensifier? (that | this | so)
          $dim_adjective
      - (is | are | was | were | anyone) $intensifier? (too (stupid | dumb) to | (stupid | dumb) enough to | (dumb |
          stupid | thick) as a)
      - how $dim_adjective (is | are) (he | she | they | this | these | those) !<?>
      - (he | she | they) $is_or_seems $intensifier? playing (stupid | dumb)
      - (anyone | anybody | everyone | people | those) (who | that) _{1,12} (is | are) $intensifier{0,2}
          $insult_adjective
    unless:
      - $aimed_at_you
      - (i | we) (am | are | was | were) _? (too | stupid | dumb)
      - your _{1,3} (is | are) _{0,2} $insult_adjective
    match: ["[She is utterly clueless].", "Look [how gullible they are]."]
    no_match: [They are not stupid., He is tall., The new form is stupid.]

  - id: formulae.third_person_insult.pointing
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: likely
    description: Refers to someone else by an insulting name.
    phrase:
      - (this | that | these | those) $epithet -$loose_name
      - (what | which) (kind | sort) of (a | an)? $epithet
      - (this | that) $scornful? (racist | traitor | thug | fraud | turd) <end>
      - (these | those | bunch of | pack of) $epithet_modifier{0,2} !(tools | hacks | pigs | rats | snakes | sheep |
          monsters | garbage | trash | puppets | hoes) $insult_figures
      - ^ $order_filler{0,2} [what (a | an) ($epithet | $epithet_modifier{0,2} (dick | ass | tool | pig | pussy |
          fraud))]
      - -mentally !brain $insult_adjective (,? !(towards | toward) $any_modifier){0,2} (!($group_noun
          ($thing_noun | $contribution)) $person_noun | !(shit | fuck |
          joke | hack | tool | tools | hacks | failure) $figure_of_scorn)
      - $scornful $any_modifier? of (a | an) $person_noun
      - (his | her | their | 's) $any_modifier? (stupidity | idiocy | cowardice)
      - (his | her | their) $scornful ass
      - the (stupidity | idiocy) of
      - can not fix stupid
      - stuck on stupid
      - ^^ $expletive? (stupid | dumb | ignorant) (stupid | dumb)? !$contribution !$rubbish $any_modifier -(question |
          me | mistake | phones) <stop> !<?>
      - -(mentally | be | being | so | too | as | feel) $human_failing (,? $scornful)? !($contribution |
          $thing_noun | $rubbish | $intensifier | enough | towards | toward | behavior | behaviour | attitude | way |
          act | attack | attacks | one) $any_modifier
    unless: [$aimed_at_you, "(i (am | was) | me) (a | an) _{0,3} ($rude_name | $person_noun)"]
    match: ["Who hired [these buffoons]?", "[What a jerk]."]
    no_match: [Those tools are sharp., "You stupid people.", I was a foolish child.]

  - id: formulae.third_person_insult.name_calling
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    description: Uses an insulting name for someone who is not the addressee.
    phrase:
      - "!$loose_name $insult_nouns"
      - -(to | not | $modal | i | we | they | you | him | my | their) !($descriptive_name | $loose_name | douche |
          jerk | prick | degenerate | fag | shill) $insult_noun !(move | thing | idea | example | self | son | proof |
          light | around | car | me | myself | 's (errand | gold | day))
      - (the | another | such a | $scornful | $utter | $any_modifier (and | ,) (a | an)? |
          a $any_modifier) [$descriptive_name]
      - (a | an | the | such a | $scornful) [douche | jerk | prick | degenerate | shill] !(move | thing | $any_modifier)
      - ^^ (a | an) $epithet
      - ^^ (a | an) $any_modifier (and | ,) $any_modifier $figure_of_scorn
      - $scornful{1,2} (troll | trolls | traitor | traitors | thugs | racist | racists | pig | pigs)
    unless:
      - $aimed_at_you
      - (not | never | no | without | being | can be | to be) ($determiner | be | been | like |
          $epithet_modifier){0,3} $rude_name
      - (i | me | myself | we | us) _{0,5} (a | an) $epithet_modifier{0,2} $insult_noun -$favourite_name <end>
      - (feel | felt | feeling) like _{0,3} $rude_name
      - like (a | an) $epithet ,? (i | we)
      - ($any_modifier{3} | yours | help | up | off) $favourite_name <stop>
      - (hey | sorry | thanks | shut up) ,? _{0,2} $rude_name
      - $rude_name (confirmed | detected)
      - (^ $interjection{0,2} | , | <...>) $epithet_modifier{0,3} $insult_noun <end>
      - ", $epithet_modifier{0,2} $insult_nouns <stop>"
      - (winner | winners | circus | balloons | costume | halloween)
      - $bare_lead_in $favourite_name <stop>
      - ^^ (answer | try again | think | read | listen | wrong | nope | bye | goodbye) $epithet_modifier{0,2} $insult_noun
          <stop>
    match: ["The council is run by [morons].", "Some [halfwit] left the gate open."]
    no_match: [I felt like a complete idiot., We are idiots., They aren't morons., He called them idiots.]

  - id: formulae.third_person_insult.folly
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: possible
    description: Calls someone else stupid or mad, in looser words.
    phrase:
      - (he | she | they | $person_noun | someone | anyone) (is | are | was | were | be | being | 's | has |
          have | must | would | can | got | gets) $words_between{0,4} $dim_adjective !($contribution | $thing_noun |
          of | about | to (me | us))
      - (he | she | they) $intensifier? $is_or_seems $intensifier{0,2} (a | an)? (sick <stop> | crazy <end> |
          psychotic | insane | nuts | a joke | a disaster | a disgrace | trash | garbage | parasites | vermin | lazy |
          greedy | selfish | racist | corrupt | out of (his | her | their) _? (mind | minds))
      - "!$contribution !$thing_noun ($any_modifier | people) are $intensifier{0,2} $scornful? (bullies | fascists |
          nazis |
          racists | frauds | trolls | goons | parasites | vermin | filth |
          cockroaches | leeches | savages | thugs | traitors | sheep <end>)"
      - how $intensifier? $dim_adjective (can | could | do | does | must) (he | she | they | some | people | one | a |
          these)
      - (his | her | their) $utter? own? (ignorance | arrogance | incompetence | hypocrisy | bigotry | (tiny |
          little | pea | small) (brain | brains | mind | minds))
      - the (ignorance | arrogance | incompetence | hypocrisy) (and _)? of (these | those | this | some | the)
      - (he | she | they) (has | have) (no (brain | brains | spine | clue) <end> | the (iq | brain | brains |
          intellect | mind) of a)
      - (special kind of stupid | stupid is as stupid does | dumb as (a | dirt | rocks) | dumber than (a | dirt))
      - (the | this | that) $any_modifier? ($insult_noun | liar | traitor | fraud) in chief
      - (people | $any_modifier | those | all) (who (is | are))? $intensifier{0,2} (too (stupid | dumb | ignorant) to
          | (stupid | dumb) enough to)
      - as (_ and)? $dim_adjective as (he | she | they) (is | are)
      - (he | she | they) (can not | could not) (get | be) $intensifier{1,2} $dim_adjective
      - -you (is | are | must be | 's) $intensifier? (a | an) $any_modifier{0,2} (troll | liar | looser) (<end> | or |
          and)
      - how (hypocritical | stupid | dumb | ignorant | pathetic | arrogant) of (the | him | her | them | these)
      - (makes | make | made) !(you | me | us) $any_modifier (a | an) $epithet
    unless:
      - $aimed_at_you
      - (you | your) _{0,5} $dim_adjective
    match: ["[He has the brain of a] turnip.", "[They are parasites]."]
    no_match: ["He asked a stupid question."]
