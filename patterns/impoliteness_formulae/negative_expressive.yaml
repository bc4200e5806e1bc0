version: 1
rules:
  - id: formulae.negative_expressive.curse
    label: NEGATIVE_EXPRESSIVE
    subtype: curse
    certainty: likely
    description: Curses the addressee.
    phrase:
      - -(the | to | a | will | would | not | what | can | could | they | i | as | holy | give | of | did | their |
          might | should | big | giant | definite | huge | final | saying) (fuck | screw | ^ f | eff) (you | ya |
          yourself | yourselves) !(over | up | are (right | $intensifier? $praise) | out of)
      - ^ $order_filler{0,2} [(damn you | curse you | to hell with you | up (yours | your ass) | fuck your |
          screw your ($contribution | feelings))] !(are | have | guys are | were | look | got | must | really | just |
          can)
      - (and | or) [(kiss my ass | eat shit)] <stop>
      - go and? (fuck | screw) (yourself | yourselves | your | a)
      - $order_start [(go to hell | (burn | rot) in hell | get fucked | eat (shit | a dick | a bag of dicks) |
          suck (a | my) (dick | cock | balls) | bite me | blow me <end> | kiss my ass)]
      - (shove | stick) (it | that | your _{1,2}) up your
      - where the sun (does | do) not shine
    match: ["Well, [screw you] then.", "[Go to hell]."]
    no_match: [The bank will screw you., Do what the fuck you like., Sinners go to hell., Damn you're good.]

  - id: formulae.negative_expressive.ill_wish
    label: NEGATIVE_EXPRESSIVE
    subtype: ill_wish
    certainty: likely
    description: Wishes the addressee harm.
    phrase:
      - $order_start [((kill | hang | shoot | neck) (yourself | yourselves) | drop dead | die in a (fire | hole |
          ditch) | drink bleach | commit suicide | get (cancer | aids) and die)] ($order_end | you)
      - (^ | you can | just | please) [go die] (<end> | in | already)
      - (fuck off | eat shit) and die
      - $order_start [choke on (it | your | a (dick | bag))]
      - hope you (never (have (kids | children) | reproduce | breed | find (love | happiness)) | step on a lego |
          live to (regret | suffer) | end up (alone | homeless | in (jail | prison)))
      - ^ $order_filler{1,2} [(do not | never) (procreate | breed)] <end>
      - hope that? (you | your _) (all | both)? $expletive? (die | dies | rot | burn | choke | suffer | starve |
          drown | lose your (job | house | home) | (get | gets) (cancer | aids | raped | shot | killed | fired |
          banned | hit by | run over | what you deserve))
      - you (deserve to | should just?) (die | rot | suffer | be (shot | hanged | sterilized | put down)) <end>
      - hope that? you (or _{1,5})? (is | are | get | gets) (crippled | maimed | killed | raped | murdered | shot)
      - i wish (the worst | nothing but the worst | (pain | suffering | death | cancer)) (for | on | upon) you
      - ^ $order_filler{0,2} [(fuck | screw) (what you (think | want | say) | all of you | the lot of you | you all)]
      - ^ may you (rot | burn | choke | suffer | die)
    match: ["I [hope you choke] on it.", "[Drop dead]."]
    no_match: [I hope you get well., You could kill yourself on that ladder., She is drop dead gorgeous.]
