# Statements that blame the addressee's manners.
version: 1
rules:
  - id: tone.critical_statement.you_are_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.89
    measured_on: 141
    description: Says that the addressee is rude, hostile or condescending.
    phrase:
      - $tone_you_are ($tone_article | one)? (_ (and | ,))? $tone_degree* $tone_rude
      - $tone_you_are !$tone_not_a_modifier _ $tone_rude &$tone_rest
      - ^ $tone_opener* [(your | you) $tone_filler{1,4} $tone_rude] &$tone_rest
      - how $tone_degree? ($tone_rude | insulting) (and _)? you (are | were | sound | seem | come | have | can be)
      - ($tone_you_sound_like _{0,2} | (makes | make | made) (you | yourself) (sound | seem | look | come (off | across))
        (as | like)? a? $tone_degree*) ($tone_rude | $tone_feeling)
    match: ["[You're such a smug] bore.", "[You are breathtakingly rude].", "[ur so rude]", "Note [how curt you were].",
      "That [makes you sound hostile]."]
    no_match: [I don't think you're rude., They say you're rude., You are an engineer and he is rude.,
      I hope you're being sarcastic.]

  - id: tone.critical_statement.you_act_rudely.behaviour
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.82
    measured_on: 63
    description: Says that the addressee is behaving rudely.
    phrase:
      - $tone_you $tone_adverb? ((are | were) $tone_adverb? | keep | kept | started | insist on)
        (being | getting | acting) $tone_degree* ($tone_harsh | $tone_touchy | defensive)
      - $tone_you $tone_adverb? (get | act | (have | want | choose | chose | decided | continue | try | tried | can)
        to? (be |
        get)) $tone_degree* $tone_rude
      - $tone_you (are | just | keep | trying to)* ($tone_rudely | $tone_talk_down | $tone_shouting at (me | us))
    match: ["[You're being needlessly nasty].", "[You chose to be snide].", "[You're talking down] to us."]
    no_match: [He is being nasty., You're shouting at the referee again.]

  - id: tone.critical_statement.you_act_rudely.resorts_to_abuse
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 1.00
    measured_on: 23
    description: Says that the addressee uses insults or sarcasm.
    phrase:
      - $tone_you _{0,4} ((resort | resorted | resorting | stoop | stooped | turn) to | (reply | replied | respond |
          responded | answer | answered | start | started | attack) _{0,3} with) _{0,2} ($tone_abuse | $tone_rude)
      - ^ $tone_opener* yet? [(again | always | still | keep it up) with the _? ($tone_abuse | $tone_outburst |
          attitude)]
    match: ["[You answered with sarcasm].", "[Again with the name calling]."]
    no_match: [He answered with sarcasm.]

  - id: tone.critical_statement.you_act_rudely.resorting
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.89
    measured_on: 17
    description: Speaks of stooping to insults, and gives it to no one else.
    phrase: (resort | resorting | stoop | stooping | indulging | devolving) (to | in | into) _{0,2} ($tone_attacks |
      name calling)
    unless:
      - (i | we | me | people | who | $tone_third_party) _{0,6} (resort | resorting | stoop | stooping | indulging |
          devolving)
      - $tone_order $tone_do_not
    match: ["Ah, [stooping to insults] already."]
    no_match: [They always resort to insults.]

  - id: tone.critical_statement.you_act_rudely.hurls_insults
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.94
    measured_on: 19
    description: Says that the addressee deals in insults or personal attacks.
    phrase: $tone_you (!$tone_someone_else _){0,3} (throw | throwing | thrown | fling | flinging | hurl | hurling |
      sling | slinging | launch | launching | make | making | have is | use | using | started | issue | tossing | opted
      for | continue with | (engage | engaged | engaging) in) _{0,3} $tone_attacks
    unless: (if | when | time) you | you for
    match: ["[You keep hurling insults]."]
    no_match: [You saw him hurling insults.]

  - id: tone.critical_statement.not_civil.you
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.85
    measured_on: 13
    description: Says that the addressee is not, or cannot be, civil.
    phrase:
      - $tone_you _{0,3} (not | neither) (being $tone_degree* nice | (being | been | at all | exactly)? $tone_degree*
        (civil | polite | respectful | courteous))
      - $tone_unable _{0,4} ($tone_civil | rational | adult | mature) (_? $tone_discussion | <end>)
      - $tone_unable _{1,6} ($tone_civilly | $tone_without ($tone_quality | $tone_abuse | $tone_fussing))
    match: ["[You aren't being very polite].", "[You can't hold an adult conversation].",
      "[You can't disagree without shouting]."]
    no_match: [You can't file a civil suit here.]

  - id: tone.critical_statement.not_civil.no_manners
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee lacks manners or civility.
    phrase: (you _{0,3} (no | lack | lacking | need | understanding of) _{0,3} | your _? (lack of)?) (manners | civility |
      tact | politeness)
    unless: (thank | thanks | appreciate) _{0,3} your
    match: ["[You have no manners]."]
    no_match: [Thanks for your civility.]

  - id: tone.critical_statement.not_civil.remark
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.40
    measured_on: 5
    description: Says that a remark is not polite.
    phrase: (that | this | it | $tone_utterance) (is | was) $tone_adverb? (not | hardly) (a | exactly | $tone_degree)*
      (polite | civil &$tone_rest | respectful | courteous | nice (thing | way) to (say | talk | ask | speak))
    match: ["[That isn't very polite]."]
    no_match: [It is not a civil matter.]

  - id: tone.critical_statement.crybaby
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.75
    measured_on: 20
    description: Calls the addressee a name for their tone.
    phrase:
      - ($tone_you_are _{0,3} | ^ you _{0,2} &(!snowflake $tone_crybaby <end>)) $tone_crybaby
      - ^ [you _? (condescending | patronizing | patronising | butthurt | whiny)] _{1,2} <end>
      - ^ $tone_opener* [(what (a | an) | talk about) (!snowflake $tone_crybaby | $tone_touchy)] <end>
    match: ["[You're a real drama queen].", "I know, [you patronising] git.", "[What a whiner]."]
    no_match: [He is a drama queen.]

  - id: tone.critical_statement.your_tone
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.94
    measured_on: 81
    description: Makes the addressee's tone the subject.
    phrase:
      - your (_ ,?){0,3} ($tone_voice | condescension)
      - your (_ and?)? (rudeness | hostility | vitriol | snark | snarkiness | smugness | incivility | nastiness |
        swearing | cursing | name calling | pomposity | scorn | contempt !for | antagonism | animosity | sanctimony |
        sarcasm &(is | adds | does) | demeanor | demeanour | caps lock |
        personal (attack | attacks) | ad (hominem | hominems))
      - -(show | hide | hiding | control | with | express) your _? (anger | rage | outrage | temper | indignation)
        &($tone_rest | is | was)
      - (tone | $tone_rude nature | $tone_rudeness | $tone_outburst) (of | in) your _{0,3} $tone_message
      - (tone | attitude) (you (are using | use | used | took | take | have taken | are taking) | from you | aside)
    match: ["That is down to [your general tone].", "[Your rudeness] is noted.", "[Your outrage] is misplaced.",
      "Look at the [tone of your second post].", "No more of that [attitude from you]."]
    no_match: [His tone is hostile., Your skin tone is warm., Your tone was fine.]

  - id: tone.critical_statement.your_attitude
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.84
    measured_on: 37
    description: Criticises the addressee's attitude.
    phrase:
      - your _? ($tone_harsh | shit | shitty | bad | poor | crappy | awful | terrible) (attitude | language | manner)
      - your _? attitude &(_? (is | was | sucks | stinks | needs) | <end> | here | in this)
      - $tone_you _{0,2} (have | got | need) (an | such an | quite the | a (real | serious | bit of an | $tone_rude | bad |
        poor | terrible | shitty)) attitude &($tone_rest | problem | adjustment)
    match: ["It's [your nasty language].", "[Your attitude] stinks.", "[You've got quite the attitude]."]
    no_match: [I love your attitude., You have a great attitude.]

  - id: tone.critical_statement.rude_message.yours
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.92
    measured_on: 69
    description: Calls the addressee's message rude.
    phrase:
      - your (_ ,?)? ($tone_rude | abusive | insulting | nasty | petty | sarcastic | backhanded | provocative) (,?
          _){0,2} ($tone_message | insults | attacks)
      - (your _{0,2} $tone_message | yours) _? $tone_is $tone_filler* (!triggered $tone_quality | unacceptable |
          uncalled for | out of line | not (civil | polite | constructive | appreciated | welcome))
      - ($tone_rude | arrogant) (of you | for you to)
    match: ["Spare us [your hostile remarks].", "[Your email was very hostile].", "How [rude of you]."]
    no_match: [Your reply was not rude., Your reply to the rude customer was fine.]

  - id: tone.critical_statement.rude_message.that
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.69
    measured_on: 51
    description: Calls what was just said rude, as "that", "this" or "it".
    phrase:
      - -(thought | if | said) $tone_that_is (_ (and | ,) $tone_degree?)? $tone_snide
      - ^ $tone_opener* [(that | this | it !(is | was)) $tone_adverb? $tone_is $tone_filler* (rude | hostile |
        aggressive | disrespectful |
        impolite | -(is | was) harsh | insensitive | uncalled for | out of line)] &$tone_rest
      - (this | that) (last | first)? ($tone_utterance | tone | attitude) $tone_is $tone_filler* !triggered $tone_quality
    unless: [$tone_disowned, $tone_third_party]
    match: ["[It sounds a bit patronising].", "[That was totally uncalled for].", "[This reply is needlessly nasty]."]
    no_match: [Sorry if that sounds patronising., It is rude to point.]

  - id: tone.critical_statement.rude_message.exclaimed
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.76
    measured_on: 21
    description: Calls what was just said rude, in an exclamation or a fragment with no subject.
    phrase:
      - ^^ ($tone_opener ,?)* [(how | sounds | seems | comes (off | across) as? | $tone_degree) $tone_degree* !harsh
        $tone_rude] (<end> | and | to (think | assume | say) | as fuck)
      - ^ $tone_opener* [(what | such | talk about | nice | another) (a | an)? (_ and?){0,2} $tone_rude (,? and? _){0,3}
        ($tone_utterance | thing to say | way to)]
    unless:
      - $tone_disowned
      - <?>
    match: ["[How rude].", "[What a snide thing to say]."]
    no_match: [How rude the waiter was!]

  - id: tone.critical_statement.rude_message.unowned
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.73
    measured_on: 49
    description: Speaks of a rude or emotional remark, and gives it to no one else.
    phrase: ($tone_snide | rude | hostile | disrespectful | smug | whiny | salty | emotional) (,? and? _)? (comment |
      reply |
      response | post | remark | statement | question | assumption | thing to say | way to)
    unless: [$tone_disowned, $tone_owned_by_another, $tone_third_party]
    match: ["That's a rather [rude thing to say]."]
    no_match: [The mayor's snide remark was cut.]

  - id: tone.critical_statement.you_act_rudely.no_subject
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.89
    measured_on: 70
    description: Speaks of being rude or defensive, and gives it to no one but the addressee.
    phrase: (being | acting | getting) $tone_degree* $tone_article? ($tone_snide | rude | hostile | aggressive | smug |
      defensive)
    when: (you | your) (!$tone_someone_else ~){0,12} (being | acting | getting) | ^^ $tone_opener* (being | acting |
      getting)
    unless:
      - $tone_disowned
      - $tone_owned_by_another
      - $tone_order $tone_do_not
      - (is | was | without) being
    match: ["Half of your page goes on [being hostile]."]
    no_match: [You saw him being hostile., Landlords are capable of being condescending.]

  - id: tone.critical_statement.rude_message.condescension
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.81
    measured_on: 79
    description: Speaks of condescension in a short sentence that names no one else.
    phrase: condescending | condescension | patronizing | patronising
    unless:
      - $tone_disowned
      - $tone_third_party
      - i | me | my | we | you | your | people | someone | who | 's
      - <?>
    when: ^^ ~{1,14} <stop>
    match: ["Wrong on the dates, and [patronising] with it."]
    no_match: [Her letter was long and patronising.]

  - id: tone.critical_statement.rude_message.mock_thanks
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.90
    measured_on: 29
    description: Thanks or praises the addressee, in irony, for being rude.
    phrase: (thanks for | thank you for | way to | (good | great | nice) (job | work | attempt at) | nice | classic) (be
      | being | (the | your) _?)? $tone_degree* a? ($tone_rude | !ad $tone_abuse | insult | attitude |
      $tone_complaining)
    unless: (for | to) not
    match: ["[Thanks for the sarcasm]."]
    no_match: [Thanks for the calm reply.]

  - id: tone.critical_statement.rude_manner
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.91
    measured_on: 58
    description: Names a rude tone, and gives it to no one else.
    phrase:
      - ($tone_rude | whiny | angry | abusive | mocking | elitist) ,? _? (tone | attitude)
      - "-not in (a | an) !non _{0,2} ($tone_rude | abusive) (and _)? (way | manner)"
    unless: (i | my | his | her | him | their | he | she | they | people | someone | everyone | 's) _{0,7} ($tone_rude |
      tone | attitude) | (tone | attitude) _{0,2} (i | he | she | they)
    when: you | your | ^^ _{0,3} (the | that | this | such a) _? $tone_quality
    match: ["You kept up a [sneering tone] throughout.", "You said it [in a very curt way]."]
    no_match: [You know I never use a sneering tone., "Did you hear his hostile tone?"]
