# Statements that blame the addressee's manners. These may be fair complaints, so all are only possible.
version: 1
rules:
  - id: tone.critical_statement.you_are_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee is rude, hostile or condescending.
    phrase:
      - $tone_you_are (a | an | such a | one)? (_ (and | ,))? $tone_degree* $tone_rude
      - $tone_you_are !$tone_not_a_modifier _ $tone_rude &$tone_rest
      - $tone_you_are (_ (, _){1,3} ,? and? | , _{1,6} , $tone_filler*) $tone_rude
      - ^ $tone_opener* [(your | you) $tone_filler{1,4} $tone_rude] &$tone_rest
      - how $tone_degree? $tone_rude you (are | were | sound | seem | come)
      - $tone_you_sound_like _{0,2} $tone_rude
      - (makes | make | made) you (sound | seem | look | come (off | across)) (as | like)? a? $tone_degree*
        ($tone_rude | $tone_feeling)
    match: ["[You're such a smug] bore.", "[You are breathtakingly rude].", "[You are vague, slow and dismissive].",
      "[ur so rude]", "Note [how curt you were].", "[You come across as a pompous] bore.",
      "That [makes you sound hostile]."]
    no_match: [I don't think you're rude., They say you're rude., You are an engineer and he is rude.]

  - id: tone.critical_statement.you_act_rudely
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee is behaving rudely.
    phrase:
      - $tone_you $tone_adverb? ((are | were) $tone_adverb? | keep | kept | started | insist on)
        (being | getting | acting) $tone_degree* $tone_harsh
      - $tone_you $tone_adverb? (keep | kept | started | insist on) (being | getting | acting) $tone_degree*
        $tone_feeling
      - $tone_you $tone_adverb? (get | act | (have | want | choose | chose | decided | continue) to (be | get))
        $tone_degree* $tone_rude
      - $tone_you (are | just | keep | trying to)* $tone_rudely
      - $tone_you_are ($tone_shouting | talking down) (at | to) (me | us)
      - $tone_you _{0,4} ((resort | resorted | resorting | stoop | stooped | turn) to |
        (reply | replied | respond | responded | answer | answered) _{0,3} with) _{0,2} ($tone_abuse | $tone_rude)
    match: ["[You're being needlessly nasty].", "[You keep getting defensive].", "[You chose to be snide].",
      "[You just smugly] repeated it.", "[You're talking down to us].", "[You answered with sarcasm]."]
    no_match: [He is being nasty., You're shouting at the referee again.]

  - id: tone.critical_statement.not_civil
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee is not, or cannot be, civil.
    phrase:
      - $tone_you (are | were) $tone_adverb{0,2} not being $tone_degree* ($tone_civil | nice)
      - $tone_unable _{0,4} ($tone_civil | rational | adult | mature) _? ($tone_discussion | <end>)
      - $tone_unable _{1,6} $tone_civilly
      - it is not what you _ ,? (it is | but) (how | the way) you
    match: ["[You aren't being very polite].", "[You can't hold an adult conversation].",
      "[You can't disagree without shouting].", "[It's not what you say, it's how you] say it."]
    no_match: [You can't file a civil suit here.]

  - id: tone.critical_statement.crybaby
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Calls the addressee a name for their tone.
    phrase:
      - $tone_you_are _{0,3} $tone_crybaby
      - ^ [you _{0,2} (crybaby | crybabies | cry baby | whiner | whiners)] <end>
      - ^ [you _? (condescending | patronizing | patronising | butthurt | whiny)] _{1,2} <end>
    match: ["[You're a real drama queen].", "Oh, [you big crybaby].", "I know, [you patronising] git."]
    no_match: [He is a drama queen.]

  - id: tone.critical_statement.your_tone
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Makes the addressee's tone the subject.
    phrase:
      - your (_ ,?){0,3} ($tone_voice | condescension)
      - your _? (rudeness | hostility | vitriol | snark | snarkiness | smugness | incivility | nastiness)
      - your _? (anger | rage | outrage | temper | tears) &($tone_rest | is | was)
      - (tone | $tone_rude nature) (of | in) your _{0,3} $tone_message
      - (tone | attitude) (you (are using | use | used | took | take | have taken | are taking) | from you | aside)
      - (the | this | that) tone _? (is | was) not? $tone_degree* ($tone_bad | $tone_civil | acceptable | appropriate |
        helpful | unacceptable | inappropriate | unnecessary)
    match: ["That is down to [your general tone].", "[Your rudeness] is noted.", "[Your outrage] is misplaced.",
      "Look at the [tone of your second post].", "No more of that [attitude from you].",
      "[That tone is not acceptable]."]
    no_match: [His tone is hostile., Your skin tone is warm., Your tone was fine.]

  - id: tone.critical_statement.your_attitude
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Criticises the addressee's attitude.
    phrase:
      - your _? ($tone_harsh | shit | shitty | bad | poor | crappy | awful | terrible) (attitude | language | manner)
      - your attitude &(_? (is | was | sucks | stinks | needs) | <end>)
      - $tone_you _{0,2} (have | got) (an | such an | quite the | a (real | serious | bit of an | $tone_bad | bad |
        poor | terrible | shitty)) attitude &$tone_rest
      - (the | that | this | such a) $tone_degree? ($tone_rude | whiny | angry | abusive) (tone | attitude)
    match: ["It's [your nasty attitude].", "[Your attitude] stinks.", "[You've got quite the attitude].",
      "Enough of [the sneering tone]."]
    no_match: [I love your attitude., You have a great attitude.]

  - id: tone.critical_statement.rude_message
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Calls the addressee's message rude.
    phrase:
      - your (_ ,?)? $tone_rude (,? _){0,2} ($tone_message | approach)
      - your $tone_degree? (condescending | patronizing | patronising | snarky | snide | smug | passive aggressive)
      - (your _? | that | this) $tone_message _? $tone_is $tone_filler* !triggered $tone_quality
      - (that | this) (is | was | seems | sounds) like? (a | an) $tone_degree* $tone_rude _?
        ($tone_message | thing to say | way to)
      - (that | this) (is | was) ($tone_degree* (uncalled for | a personal attack) | no way to (talk | speak | ask))
    match: ["Spare us [your hostile remarks].", "I saw [your snide] little wink.", "[Your email was very hostile].",
      "[That's a rather rude thing to say].", "[That was totally uncalled for]."]
    no_match: [Your reply was not rude., Your reply to the rude customer was fine.]

  - id: tone.critical_statement.rude_manner
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Names a rude tone in a sentence about the addressee.
    phrase:
      - $tone_rude ,? _? (tone | attitude)
      - "-not in a _{0,2} $tone_rude (way | manner)"
    when: you | your
    unless: (i | my | his | her | their | he | she | they | people | someone | everyone) _{0,7} $tone_rude |
      (tone | attitude) _{0,2} i
    match: ["You kept up a [sneering tone] throughout.", "You said it [in a very curt way]."]
    no_match: [You know I never use a sneering tone., "Did you hear his hostile tone?"]
