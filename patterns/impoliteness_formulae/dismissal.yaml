version: 1
rules:
  - id: formulae.dismissal.fuck_off
    label: DISMISSAL
    subtype: sending_away
    certainty: likely
    precision: 0.91
    measured_on: 74
    description: Sends the addressee away with an oath.
    phrase:
      - -(to | i | we | they | me | him | them | the | a | would | will | not | just) (fuck | piss | sod | bugger | f |
          eff) right? off !(the | a | my | his | her | their | people | some | everyone | someone | all | to)
      - $order_start [((fuck | piss | sod | bugger | buzz | screw | shove | clear | bore | back) (right | $the_hell)?
          off $order_end | get $the_hell (out | off | away | lost | back))]
    match: ["Dear critic [sod off].", "[gtfo]"]
    no_match: [That will piss off the neighbours., We had to bugger off early.]

  - id: formulae.dismissal.go_away.leave
    label: DISMISSAL
    subtype: sending_away
    certainty: likely
    precision: 0.75
    measured_on: 79
    description: Orders the addressee to leave, or to leave the writer alone.
    phrase:
      - $order_start [$order_to_leave] ($order_end | with)
      - $order_start [(leave (me | us | my _? page) $the_hell? (alone | be) | stay $the_hell? (away from | off | out of)
          (me | my | us | our) | get off (the internet | reddit | wikipedia | this _ | my (back | case | lawn | ass |
          dick | _? page)) | get your _{1,3} out of here | stop (bothering | pestering) me | find (something (better |
          else) to do | a new? hobby) | get out of (my | our | this) (country | state | house | face | sight | thread |
          sub | town))]
      - (do not let the door hit you | see yourself out | you are (not (welcome | wanted) | done) here | (no one |
          nobody) wants you here | ^ (begone | you are dismissed))
      - ^^ $order_filler{0,2} [(bye bye | good day (to you)? ,? sir | good riddance | have a nice life | please leave |
          just leave | (just | now) (give up | move on))] (<stop> | ,? ($address | $insult_noun))
    match: ["Just [go away], please.", "[Leave me alone].", "[Don't let the door hit you].", "[Have a nice life]."]
    no_match: [The rash didn't go away., You can get lost in those woods.]

  - id: formulae.dismissal.go_away.elsewhere
    label: DISMISSAL
    subtype: sending_away
    certainty: likely
    precision: 0.89
    measured_on: 61
    description: Sends the addressee off to some other place or pastime.
    phrase:
      - $order_start [(go | crawl | run | slither | scurry | get &(back _ your (basement | cave | hole))) on? back (to |
          under | in | into)] !(_{0,2} $earlier_state | (using | the way | what) | <number> | <code> | <url>) -(should
          go back to | can go back to | to go back to | you go back to)
      - $order_start [go and? (troll | bother | cry | whine | play (with | in traffic) | waste | annoy | pester | preach
          | hug | crawl | be (a | an) | find (someone | something) | pound sand | fly a kite | jump (in | off) | outside
          <stop> | stick your | shove | jerk off | to (bed | sleep | your room) <end> | $any_modifier{1,2} someone else
          | get (a life | help))]
      - $order_start [((go | troll | whine | cry | spam | preach) _{0,4} | take (it | this | that) _? | (take | peddle)
          your !(money | business | custom) ~{1,6}) $elsewhere]
      - ^ $order_filler{0,2} [(enjoy | have fun (in | with) | good luck with) (your | the &echo) $any_modifier{0,2}
          (echo chamber | bubble | ban | delusions | ignorance | downvotes | circlejerk | fantasy | safe space |
          miserable | sad | pathetic)]
    match:
      - "[Crawl back under] your rock."
      - "[Go whine] to the mayor."
      - "[Take your sermons elsewhere]."
      - "[Enjoy your echo chamber]."
    no_match: [Go back to step two., Take your business elsewhere.]

  - id: formulae.dismissal.get_over_it
    label: DISMISSAL
    subtype: brush_off
    certainty: possible
    precision: 0.74
    measured_on: 102
    description: Brushes the addressee's complaint aside.
    phrase:
      - $order_start [get $the_hell? over (it | yourself | yourselves)] !being
      - ($order_start | you (really | do)? &need | -(to | i | we) !(to | i | we | not | can | will) _) [(get | get
          yourself | need) a ($expletive | real)? (life | clue | hobby)] !(jacket | vest | raft | sentence) $order_end
      - $clause_opening [$brush_off] (<stop> | ,? ($address | $insult_noun | $familiar_name | baby | $any_modifier?
          $group_noun <end>))
      - $order_start [(cry me a _? river | cry (more | harder) | mind your own? $expletive? business | keep your nose
          out | spare (me | us) (the | your | that) !(details | trouble) | (stop | quit) trolling | troll harder | touch
          grass)]
      - ((stop | quit) wasting | you are just? wasting) (my | our | (everyone | everybody | people) 's) _? time
    match:
      - You lost, [get over it].
      - "[Get a life], mate."
      - It's decided, [deal with it].
      - "[Cry me a river]."
      - "[Stop wasting my time]."
    no_match: [It took me years to get over it., Get a life jacket.]

  - id: formulae.dismissal.nobody_cares.indifference
    label: DISMISSAL
    subtype: brush_off
    certainty: likely
    precision: 0.86
    measured_on: 52
    description: Says that the addressee's words are of no interest.
    phrase:
      - (no one | nobody | who $the_hell?) (here | else)? $intensifier? ((cares | $give_a_damn) (about | what) (you |
          your) | asked (you | for your) | (wants | wanted) to hear (you | your))
      - ^^ $order_filler{0,2} [((no one | nobody) here? $intensifier? (cares | asked | $give_a_damn) | who (($expletive
          | $the_hell) cares | $give_a_damn))] (<stop> | ,? $address)
      - i $intensifier{0,2} ((do | could) not $intensifier? $give_a_damn | could not? care less) (about | what | if |
          how | whether | who) (you | your)
      - i $intensifier? do not $intensifier? care (what (you (think | say | believe | have to say | want | do) | your) |
          about (you <end> | your (opinion | opinions | feelings)))
      - ^^ $interjection? ,? [(whatever (you say)? | yawn | cool story | blah blah blah?)] (<stop> | ,? ($address |
          $familiar_name))
    match:
      - "[Nobody cares what you] think."
      - "[Nobody cares]."
      - "[I couldn't care less about your] cat."
      - "[I don't care what you think]."
      - "[Whatever], dude."
    no_match: [Nobody cares for the garden now., Whatever works is fine.]

  - id: formulae.dismissal.nobody_cares.ending
    label: DISMISSAL
    subtype: brush_off
    certainty: possible
    precision: 0.68
    measured_on: 31
    description: Ends the exchange as not worth the writer's time.
    phrase:
      - ((i am | we are) $intensifier? done ((with | (talking | arguing | responding | replying) (to | with) | feeding)
          you | wasting my) | ^^ i am done here | this (conversation | discussion) is over)
      - (i have no time for you | you are not (really | even)? worth (my | the | anyone | it | arguing | talking |
          responding | speaking) | you do not even? deserve (a | an) (response | reply | answer) | i have nothing (left
          | more | else) to say to you)
      - (not | no (desire | wish | time) to) (going to)? (waste | wasting) (any more | any | my | more){1,2} (time |
          breath) (on | with | arguing | talking) to? you
      - (do not even? bother (responding | replying | answering) -(i do not _ _) | none of your $expletive? business)
      - i (will not | am not going to | refuse to) (bother (to | with)?)? (reply | replying | respond | responding |
          argue | arguing | engage | read) (to | with)? (you | your | trolls | a troll)
    match:
      - "[I'm done with you]."
      - "[You are not worth my] evening."
      - I will [not waste my time on you].
      - "[Don't bother replying]."
      - "[I refuse to argue with you]."
    no_match: [I'm done with your draft.]
