version: 1
rules:
  - id: formulae.condescension.grow_up
    label: CONDESCENSION
    subtype: childishness
    certainty: likely
    description: Treats the addressee, or what they said, as childish.
    phrase:
      - $order_start [grow $the_hell? up] ($order_end | a bit | a little | asap)
      - $order_start [(act your age | grow a (pair | brain | spine) | put on your big (boy | girl) pants)]
      - grow $the_hell up
      - you will [grow up] (someday | one day)
      - ($you_seem | (^ $order_filler{0,2} (this | that) | your _? _) $is_or_seems | do not be | stop being | ^ how)
          $intensifier{0,3} (_ and)? (childish | immature | juvenile | infantile | babyish)
      - (your | you _{1,6} (the | with | to | such)) $intensifier? (childish | juvenile | infantile) _
      - (childish | juvenile) (insults | name calling | attacks | remarks | comments | response | reply | behavior |
          tantrum | tantrums | games)
      - (stop | quit | enough) with? (the | this | these) (childish | juvenile) _
      - (is | are) (just | so | really) childish
      - (stop | quit) acting like one
      - (you are | stop | quit) (acting | behaving) like a $scornful? (child | baby | toddler | <number> year old)
      - (you will understand | come back | get back to me | talk to me) when you (are older | grow up | get older |
          have grown up)
      - the? (adults | grown ups | grownups) are talking
      - let the (adults | grown ups | grownups) talk
    match: ["Oh, [grow up].", "[That's just childish]."]
    no_match: [Children grow up fast., Grow up to six plants., I was being childish.]

  - id: formulae.condescension.pet_name
    label: CONDESCENSION
    subtype: patronising
    certainty: likely
    description: Addresses the other person as a child or a pet.
    phrase:
      - -(my | a | the | your | her | his | our | is | of) (sweetie | sweety | sweetheart | kiddo | buttercup) <end>
      - (, | okay | sure | whatever | try | listen) [(kid | child | cupcake | princess | sunshine | sport | champ |
          genius | little $any_modifier | hun | hon | my dear | young (man | lady))] (<stop> | lol | lmao)
      - sweet? summer child
      - bless your little? heart
      - pats (you on the)? head
      - ^ you poor (thing | baby | dear)
      - your (silly | cute | precious) (little _ | feelings)
      - your little (game | rant | tantrum | theory | fantasy | world | bubble | crusade)
    unless: (love | miss | thanks | thank you | birthday | goodnight | good night | congratulations | congrats |
        proud of you)
    match: ["That isn't how tax works, [sweetie].", "Oh, [bless your heart]."]
    no_match: [She is such a sweetheart., "Happy birthday, sweetie!"]

  - id: formulae.condescension.mock_praise
    label: CONDESCENSION
    subtype: patronising
    certainty: possible
    description: Praises or marks the addressee as one would a child.
    phrase:
      - ^ $order_filler{0,2} [(nice try | cool story | try harder | good job _? (buddy | champ) | welcome to (reality |
          the real world) | stop kidding yourself | good for you _? (little | kid) | a for effort)] !(by | from | at |
          of | with | to)
      - ^^ $order_filler{0,2} ,? [(that is | how) (cute | adorable | quaint | precious)] (<.> | <...> | , but)
      - (it is | its | that is | how) so? (cute | adorable) (that | how)? you (think | believe | thought)
      - (want | deserve | here is | have) (a | your) (cookie <?> | gold star | participation (trophy | award | medal))
      - whatever helps you sleep
      - keep telling yourself that
      - ^ $order_filler{0,2} you? [believe (what | whatever) you (want | like) (to believe)?] (<end> | and | but)
      - (reconsider | rethink | reevaluate) your life choices? <end>
      - ^ $order_filler{0,2} use your words
      - keep (drinking the kool aid | drinking the koolaid | dreaming <stop>)
    match: ["[It's cute that you think] so.", "[Nice try]."]
    no_match: [It was a nice try by the winger., That's cute wallpaper.]

  - id: formulae.condescension.simpleton
    label: CONDESCENSION
    subtype: patronising
    certainty: likely
    description: Talks to the addressee as to a slow pupil.
    phrase:
      - (let me | i will | allow me to | i can | try to) (spell (it | this | that) out | educate you | use (small |
          smaller | simple | simpler) words | (type | say (it | this)) (slowly | slower))
      - (so | that) even you can
      - even you (can | could | should be able to) $grasp
      - (^ | it is | this is | that is | its) not (exactly | $expletive)? (rocket science | brain surgery |
          that hard to (understand | grasp) | a (hard | difficult) concept)
      - $order_start [(educate yourself | learn how? to (read | spell | think | argue | debate) !(music | the | a |
          $any_modifier) | read a $expletive? book <end> | go back to (school | kindergarten) | use your (brain |
          head) !$any_modifier | try to keep up <end> | do your homework)]
      - (too (hard | difficult | complicated | complex | advanced) for you to $grasp )
      - (basic | work on your | try some) reading comprehension
      - ^ (reading | thinking | reading comprehension) is hard
      - a (child | toddler | <number> year old | five year old) (could | can | would) (understand | grasp | see |
          figure)
      - dumb (it | this | that | things) down (for you | any | so you | a bit)
      - let me dumb (it | this | that) down
      - (went | goes | flew | gone | going | is) (right | way | completely | straight)? over your head
      - (need | take | lacking in | lack | learn | improve your) (some | a)? basic? reading comprehension
      - $order_start [(try (reading | thinking) (<end> | next time | before | for yourself | again | it again) |
          read (it | that) again ,? slowly | (get | buy | open | pick up) a (dictionary | history book) |
          start using your brain | take a basic _{1,2} (class | course))]
      - in (words | terms | a way) that? even? you (can | might | will) understand
      - (draw you a picture | with crayons | words of one syllable)
      - ^ no shit ,? $any_modifier -(lol | lmao | lmfao | really) <stop>
      - (gave | give | giving) you too much credit
      - i (expected | thought) (better | more) (of | from) you
      - (get back to me | come back | let me know) when you (can | have | are ready to) (read | learned | learnt |
          respond to | behave | act | have an (adult | actual))
      - (you are | stop | quit) just? (throwing | having) (a | your) (little | temper)? (tantrum | hissy fit | fit)
      - (an adult | a grown up | a mature) (conversation | discussion) with you
      - $clause_opening [(get educated | read harder | try (thinking for yourself | forming your own | using your
          brain))]
    match: ["[Let me dumb it down].", "Please [learn to read]."]
    no_match: [Most children learn to read at six., She teaches rocket science.]

  - id: formulae.condescension.schooling
    label: CONDESCENSION
    subtype: patronising
    certainty: possible
    description: Sends the addressee off to learn, or pities their grasp.
    phrase:
      - $order_start [(learn | study | gain | get | take) (some | a little)? basic _]
      - $order_start [(learn (how to (have | make | use (google | a dictionary) | write | behave) | some (history |
          manners | facts | english) | what (words | _ means) | the (difference | meaning | definition)) | do (some |
          a little | your own) (research | reading) (before | <end>) | (check | get) your facts | (go | try to) (read |
          learn | study) (a | some | up) | pay attention <end> | think before you
          | put your glasses on | look in (a | the) mirror | think (harder | for yourself) | wake up and smell | open
          your eyes <end> )]
      - i know (it is | this is | that is | _{1,4} is) (hard | difficult | a challenge | tough) for you
      - (too | so) (hard | difficult | complex | complicated | much | subtle) for (you | your) (<end> | _? (brain |
          mind))
      - (is | it is | be | seems | apparently) $intensifier? beyond (you <end> | you to | your (comprehension | grasp
          | understanding | ability))
      - (sailed | flown | go | right) over your head
      - you must be (new (here | to) | very young | <number> <end> | a (teenager | kid | child))
      - (when | once | until) you (grow up | are older | get older | are an adult | hit puberty | finish (high school
          | school) | (enter | join) the real world)
      - maybe? (one day | someday | some day) you will (understand | learn | grow | get it | realize)
      - (i will | let me | i can) (explain | put | say | make | break) (it | this | that | things) down? (slowly |
          simple for you | simpler for you | in simple (terms | words) for you | down for you | like you are | so
          that? you can understand)
      - (do | must) i $intensifier? (need | have) to (spell | draw | dumb | hold your hand)
      - ^ $order_filler{0,2} [(you poor (soul | little _ | child) | gold star | you sure showed | boo hoo | poor (baby |
          you | little) | you are so? (adorable | precious) when | google
          is your friend | newsflash | news flash | welcome to the internet)] (<end> | for you | them | me | you)
      - (fixed (that | it) for you <end>)
      - you (need | could use) (a (dictionary | library card | history lesson | nap | reality check) | to (grow up |
          learn (how to | to) (read | think) | read more | get out more))
      - (like | as) (a | an) $any_modifier? (big (boy | girl) | grown up) <end>
      - (and | or) [grow up] <stop>
      - (can not | have to | need to) dumb (it | this | that | things) down
      - go back to (high | grade | elementary | middle | primary) school
      - (time for you to | you should | you need to | i suggest you) $intensifier? (take a (class | course) | (learn |
          read up on | become informed about) the _? basics)
      - (use | try using | care to use) (your | that) (god given)? (brain | reading comprehension | reasoning)
      - you (must | obviously | probably | clearly) think (you are | your) being? $intensifier? (clever | smart | funny)
      - (perhaps | maybe) you are (a little | just)? too young to (understand | know | remember)
      - you need to learn (a little | some | a bit of) _ before
      - (start | try) thinking (critically | for yourself | before you)
      - (open your eyes | wake up) and smell the
      - you need to do (your | some) (research | homework | reading) before
      - in <number> years when you (have grown up | grow up | are older)
      - (you are | you are the one | stop | quit) (acting | behaving | sulking) like a (little | $expletive) (kid | child |
          baby)
      - (talk | act | argue | behave) like (a | an) $expletive (adult | grown up)
      - ^ $order_filler{0,2} [(come back to | welcome back to) (reality | real life | earth)] <end>
      - ^ $order_filler{0,2} [how (brave | noble | original | clever | edgy) of you]
      - $order_start [(come | step | get) out of your little _]
      - (it is | its) (hard | difficult) for you to (understand | grasp | comprehend)
    match: ["[Learn some manners].", "That's [too subtle for you]."]
    no_match: ["We learn some history each week."]
