version: 1
rules:
  - id: formulae.condescension.grow_up
    label: CONDESCENSION
    subtype: childishness
    certainty: likely
    precision: 0.82
    measured_on: 86
    description: Treats the addressee as childish.
    phrase:
      - ($order_start | and | or) [grow $the_hell? up] ($order_end | a bit | a little)
      - $order_start [(act your age | grow a (pair | brain | spine) | man up <end> | behave yourself | (act | talk |
          behave) like (a | an) $expletive? (adult | grown up) | be an adult)]
      - (you $intensifier? (are | are the one)? $intensifier? (being | acting like | behaving like | sound like) | (stop
          | quit | do not) (being | be | acting like | act like)) such? (a | an) ($scornful | little){0,2} $youngster
      - ((you are | your) $intensifier? being | do not be | stop being | (this | that) is | your) $intensifier{0,2}
          (childish | juvenile | infantile)
      - (your | throwing (a | your)) $any_modifier{0,2} (tantrum | tantrums | hissy fit) -(throwing a _)
      - ((when | once | until) you (are older | get older | hit puberty | grow up <end> | (enter | join) the real world)
          | (going to | will you) grow up | you have some (growing up | maturing) to do | past your bedtime | should not
          you be in (bed | school))
      - ((adults | grown ups | grownups) are talking | let the (adults | grown ups | grownups) | your big (boy | girl)
          pants)
    match:
      - Oh, [grow up].
      - "[Act your age]."
      - "[You're behaving like a toddler]."
      - "[That's just childish]."
      - Finish [your little tantrum] first.
      - You'll see [when you are older].
      - Hush, the [adults are talking].
    no_match: [Children grow up fast., Grow up to six plants., I was being childish.]

  - id: formulae.condescension.pet_name.child
    label: CONDESCENSION
    subtype: patronising
    certainty: likely
    precision: 0.82
    measured_on: 42
    description: Addresses the other person as a child or a pet.
    phrase:
      - -($determiner | my | your | her | his | our | is | of | amazing | $expletive | cute | sweet | good | young)
          $pet_name <end>
      - (sweet summer child | ^ you poor (thing | baby | dear | soul) | poor (little | widdle | wittle) (baby | you |
          snowflake))
      - your (little | precious | cute | poor) $any_modifier? (mind | brain | head | ego | rants | comment | comments |
          buddies | gang | echo chamber | feelings | game | games | rant | theory | fantasy | world | bubble | crusade |
          club | vendetta)
    unless: love | miss | thanks | thank you | birthday | goodnight | good night | congratulations | congrats | proud of
      you | hugs
    match: ["That isn't how tax works, [sweetie].", "Oh, [you poor thing].", "Enjoy [your little crusade]."]
    no_match: [She is such a sweetheart., "Happy birthday, sweetie!"]

  - id: formulae.condescension.pet_name.familiar
    label: CONDESCENSION
    subtype: patronising
    certainty: possible
    precision: 0.68
    measured_on: 33
    description: Ends a contradiction or a curt reply with a familiar name.
    phrase:
      - ^ (okay | sure | sorry | whatever | listen | nice try | keep trying | whatever you say) ,? [$familiar_name]
          -(dear | boy | honey) <end>
      - ((not | no | never | wrong | try | luck | sure | sorry | whatever | keep | nice) _{0,8} , [$familiar_name]
          -(dear | honey | buddy | bud) | , [kid]) <stop>
    unless: love | miss | thanks | thank you | worry | worries | problem
    match: ["Okay, [champ].", "It does not work that way, [sport]."]
    no_match: ["No worries, buddy."]

  - id: formulae.condescension.mock_praise
    label: CONDESCENSION
    subtype: patronising
    certainty: likely
    precision: 0.82
    measured_on: 52
    description: Praises or humours the addressee as one would a child.
    phrase:
      - ^ $order_filler{0,2} [(nice try | try harder | a for effort | keep trying)] (<stop> -(keep trying) | ,? (though
          | next time | but | $familiar_name | $address | $insult_noun))
      - ^ (aw | aww | awww | awwww | oh)? <break>? [(that is | how | it is | its | you are) (so | $expletive)? (cute |
          adorable | quaint | precious)] (-(so _ | is so _) <stop> -(it is _) | , but | that you | how you | you think |
          when you)
      - (gold star | participation (trophy | award | medal) | want a (cookie | medal) &<?>)
      - (keep telling yourself that | whatever (helps | lets) you sleep | welcome to (reality | the real world | the
          internet))
      - ^^ (aww | awww | awwww) <break>? (you | are you | did | is | were | someone | poor | does)
    unless: so (sweet | kind | cute) | thank | thanks | welcome <end>
    match:
      - "[Nice try]."
      - Aww, [how quaint].
      - Have a [participation trophy].
      - "[Keep telling yourself that]."
      - "[Awww, did] the numbers not add up?"
    no_match: [It was a nice try by the winger., That's cute wallpaper.]

  - id: formulae.condescension.simpleton.spelling_out
    label: CONDESCENSION
    subtype: patronising
    certainty: likely
    precision: 0.80
    measured_on: 25
    description: Offers to make things simple enough for the addressee.
    phrase:
      - ((spell | spelled | spelling | dumb | dumbed) (it | this | that | things)? (out | down) | (break | lay) (it |
          this | that) (down | out) | (simple | simpler | clear | slowly | slower)) for you -(clear for you)
      - (let me | i will | i have to | i need to | must i | allow me to) (spell (it | this | that) out | dumb (it | this
          | that) down | educate you | help you <end> | explain (it | this | that) (to you | again | slowly) | simplify
          (it | this) for you | put it (simply for you | in terms) | use (small | smaller | simpler) words | draw you a
          picture | hold your hand)
      - (spoon feed (you | this | it) | (so | that) even you (can | could | might) | in (words | terms) that? you (can |
          might | will) understand | with the big words)
    match: ["I'll [break it down for you].", "[Let me dumb it down].", "I won't [spoon-feed you]."]
    no_match: ["Can you spell out the acronym?"]

  - id: formulae.condescension.simpleton.beyond_you
    label: CONDESCENSION
    subtype: patronising
    certainty: possible
    precision: 0.69
    measured_on: 39
    description: Implies that something easy is beyond the addressee.
    phrase:
      - (hard | difficult | complicated | complex | advanced | subtle | confusing | much) concept? for you (to $grasp |
          -(much for you | hard for you | difficult for you) <end>)
      - ((went | goes | going | gone | flew | is) (right | way | completely | straight)? over your head | beyond (your
          (comprehension | grasp | understanding) | you <end>))
      - (not (exactly | $expletive)? (rocket science | a (hard | difficult) concept) | anyone with (a | half a) brain
          (can | could | knows | would) | reading is (hard | fundamental))
      - a (child | toddler | (<number> | five) year old child?) (could | can | would) (understand | grasp | see | figure
          | notice)
      - ((gave | give | giving) you too much credit | i (expected | thought) (better | more) (of | from) you | you have
          (so much | a lot) to learn | you must be new (here | to) | out of your (depth | element) | i (pity | feel
          (sorry | bad) for) you <stop>)
      - ^ $order_filler{0,2} [you do (know | realize | realise | understand) (what | how | the difference)] _{1,10} (,
          right)? <?>
      - if you (had actually | (had | would have)? bothered to | could be bothered to) (read | look | think)
    match:
      - I know it is [hard for you to follow].
      - That [went over your head].
      - It's [not rocket science].
      - "[A toddler could grasp] it."
      - I [gave you too much credit].
      - "[You do know what] a comma is, right?"
      - "[If you had bothered to read] it, you'd know."
    no_match: [She teaches rocket science., You have a roof over your head.]

  - id: formulae.condescension.schooling
    label: CONDESCENSION
    subtype: patronising
    certainty: possible
    precision: 0.69
    measured_on: 121
    description: Sends the addressee off to learn or to think.
    phrase:
      - educate (yourself | yourselves | your self)
      - $order_start [(learn (something | to !read $any_modifier | from this | how to (be | have | use) | how? to (read
          | spell | think | argue | debate | write | behave) !(music | the | a | $any_modifier) | (some | a little |
          basic | your) $any_modifier? $schoolwork | the (difference | meaning | definition) | what (words | _ means) |
          a thing or two))]
      - $order_start [((do | try doing) (some | a little | your | your own) _? (research | homework | reading) (<end> |
          before) | (read | pick up | open | buy | get | try reading) (a | some) $any_modifier? (book | books |
          dictionary) (<end> | or | for once | before | sometime) | go (learn | study | back to _? (school |
          kindergarten)) | get (educated | an education) | go? take (a | an | some) (basic | $any_modifier{1,2} (class |
          course)) | stay in school)]
      - $order_start [((use | try using | start using) (your $any_modifier? (brain | head) | some (logic | common
          sense)) !$any_modifier | open your (eyes | mind) <end> | get (some perspective | a grip) | (try to | please)
          keep up <end> | think (harder | a little | for yourself | before you) | (try | start) actually? (thinking |
          reading | learning) (<end> | next time | before | critically | for yourself | again | what | it | the (article
          | post | comment) | my | up | some) | pay attention <end> | wise up | wake $the_hell? up (and smell | before |
          ,? (people | sheeple)) | wake $the_hell up | (have | get) some common sense | get your facts (straight |
          right))]
      - (get out of your $any_modifier? (bubble | echo chamber) | (try to | can not) wrap your (head | mind | brain)
          around | -(and | my | english) reading comprehension !(test | tests | section) | google is your friend)
      - (you (need to | should | really need to | got to | (might | may) want to &brush) | i suggest you | maybe you
          should | perhaps you should) $intensifier? go? (learn (how | to | some | a | what | about | the) | read (a
          book | a history | more | what) | study some | brush up | wake up <end> | do (some | a little | more)
          research)
    match:
      - Go and [educate yourself].
      - Please [learn to read].
      - "[Do your homework]."
      - "[Try to keep up]."
      - "[Get out of your bubble]."
      - "[You need to learn some] geography."
    no_match: [We learn some history each week., Most children learn to read at six., Learn to read music first.]
