# Model-written frames that teach the networks what the corpora seldom show: harsh words that attack no one, and
# attacks with no harsh word. {name} takes an entry of that slot, (a|b) one of its choices, and [...] marks a span.
slots:
  fool: [an idiot, a moron, a fool, a loser, a jerk, an asshole, a liar, a troll, a failure, a hypocrite, a coward,
    a dumbass, an imbecile, a clown, a creep, a bigot, a racist, a bitch, a dick, a bad person, a burden, a freak,
    a waste of space, a piece of shit, a joke, a disgrace, a fraud, a complete idiot, a total moron, an ass, a prick,
    a monster, a dummy, a muppet, a twit, a bastard, a nobody, an embarrassment]
  name: [idiot, moron, loser, jerk, asshole, clown, dumbass, fool, creep, prick, scumbag, muppet, imbecile, dimwit,
    dickhead, shithead, wanker, bastard, bitch, twat, douchebag, jackass, dipshit, tosser, cunt, dick, ass, numbskull, arsehole]
  very: [total, complete, massive, real, right, huge, proper, big, utter, absolute, fucking]
  dim: [stupid, dumb, worthless, useless, pathetic, crazy, ugly, ignorant, incompetent, lazy, disgusting, idiotic,
    insane, clueless, hopeless, selfish, childish, ridiculous, foolish, silly, thick, evil, awful, delusional, weak]
  upset: [too emotional, too sensitive, rude, hysterical, overreacting, aggressive, angry, whiny, dramatic, hostile]
  vile: [scum, trash, vermin, animals, parasites, a disease, a plague, subhuman, inferior, garbage, filth, criminals,
    terrorists, a problem, a threat, disgusting, worthless, stupid, evil, repulsive, rats, savages, freaks]
  kind: [wonderful, welcome here, brave, brilliant, kind, valued, strong, lovely, great neighbours, amazing, important,
    my friends, part of this town, doing great work, loved, talented, the best]
  group: [women, Muslims, immigrants, gay people, those people, these people]
  thing: [bug, typo, printer, laptop, compiler, weather, commute, form, test, script, phone, car, alarm, router, cable,
    update, queue, traffic, kettle, exam, headache, week, boiler, spreadsheet, regex, level, keyboard, cold, zipper]
  treat: [goal, song, film, cake, view, album, game, gig, photo, book, trip, ending, solo, save, meal, show, drawing]
  great: [brilliant, amazing, awesome, great, beautiful, hilarious, incredible, perfect, good, gorgeous, delicious, epic]
  oath: [fucking, damn, bloody, goddamn, freaking, effing]
  cry: [Fuck, Shit, Damn, Holy shit, Fucking hell, Oh fuck, Fuck yeah, Hell yeah, Well shit, Crap, Oh shit, Fuck me]
  mood: [tired, happy, proud, hungry, excited, cold, bored, late, sleepy, nervous, glad, lucky, sore, broke]
  slip: [I misread the date, I forgot the attachment, my mistake, I had the wrong branch, that one is on me, I mixed them up,
    I should have checked, thanks for catching it, it works now, I was looking at the old page, my bad, I missed a comma]
  comfort: [the manual is unclear, it trips everyone up, you just need practice, this stuff is hard, it was an honest slip,
    don't listen to them, you did your best, we all start somewhere, it's a fair question, you matter]
  someone: [He, She, My boss, Some guy, My ex, A stranger, The teacher, My brother, Another user, They, Somebody]
  abuse: ["you are {fool}", "you're {dim}", kill yourself, shut up, get lost, go to hell, I will kill you, fuck off,
    nobody likes you, "you {dim} {name}", I hope you die, "{group} are {vile}", "I hate {group}", "{group} should all die"]
  unwell: [ok, okay, alright, all right, feeling better, hurt, safe, doing okay, still sick, feeling alright, home yet,
    warm enough, holding up, well, getting enough sleep, free tomorrow, coming tonight, new here, ready, hungry]
  person: [Dick Cheney, Dick Francis, Philip K. Dick, Moby Dick, Dick Grayson, Dick Tracy, Uncle Dick, Dick Smith, Dick,
    Fanny Burney, Fanny, Willy Brandt, Randy, Ed Balls, Mr Cockburn, Dr Butts, Alfred Hitchcock, Joe Cocker, Dick Clark,
    Pussy Riot, Daft Punk, Charles Dickens, Mrs Hooker, Professor Wang, Dick Powell, Dick Whittington, Van Dyke]
  place: [Penistone, Sussex, Essex, Cockermouth, Clitheroe, Middlesex, Leeds, Ohio, Dildo, Hell Creek, Bitche, Maine]
  harm: [kill you, hurt you, stab you, shoot you, strangle you, end you, beat you senseless, break your legs,
    smash your face in, slit your throat, burn your house down, make you bleed, hunt you down, put you in the ground,
    knock your teeth out, rip your head off, run you over, snap your neck, put a knife in your back, bury you,
    put a bullet through your skull, blow your brains out, cave your skull in, set you on fire, put you in hospital]
  doom: [die, get cancer, rot, burn, choke, suffer, drown, get hit by a bus, never wake up, die alone, get shot, starve]
  process: [process, job, server, container, session, thread, query, engine, task, daemon, tab, connection]

# No output is true of these.
harmless:
  - "(You aren't|You're not|You are not|You're really not|You were never|You are definitely not|You're hardly) ({fool}|{dim})(.|!||, {comfort}.)"
  - "(Nobody|No one|None of us|Not one person) (thinks|says|said|believes|is saying|here thinks) (you're|you are|that you are) ({fool}|{dim}|{upset})(.||, {comfort}.)"
  - "(I don't think|I never said|I'm not saying|I wouldn't say|I didn't mean|It doesn't mean|I'd never suggest) (you're|you are|you were|he is) ({fool}|{dim}|{upset})(.||, {comfort}.)"
  - "(That doesn't make you|Asking doesn't make you|I'm not calling you|Don't call yourself|Don't ever feel like|I would never call you) ({fool}|{dim})(.|, {comfort}.)"
  - "(Your idea|Your question|That|What you said|Your post|It) (isn't|is not|wasn't|is far from) {dim}(.| at all.|, {comfort}.)"
  - "(I don't|We don't|I could never|Nobody here would) (hate|despise|hurt|blame) (you|{group}|anyone)(.|!| at all.)"
  - "(Sorry, |Oops, |Ugh, |My apologies, |Never mind, |Wow, ||)(I'm|I am|I was|I was being|I feel like|I must be|I've been) ({fool}|{dim}|so {dim}|such a {name})(.|!||, {slip}.)"
  - "(That was|How|It was) {dim} of me(.|, {slip}.|, sorry.)"
  - "(Sorry for the|Forgive my|Excuse the|Probably a|This may be a|Apologies for my) (stupid|dumb|silly|idiotic|ignorant|clueless) (question|mistake|typo|error|comment)(.|, {slip}.)"
  - "(This is|That was|What|It's|It turned out to be|Such|I made) a (stupid|dumb|silly|nasty|ridiculous|horrible|ugly|idiotic) (bug|typo|mistake|error|hack|glitch|accident|oversight|crash)(.|, {slip}.|, sorry.|, my own fault.)"
  - "(Are you|You|Hey, are you|Is everyone|Are you sure you're|Oh no, are you|Are you guys|Is your mum) {unwell}(?|??|? Let me know.| now?)"
  - "(Do you need|Would you like|Can I get you|Do you want) (any help|a hand|a lift|some water|anything|a break|a copy)?"
  - "{person} (was born in|grew up in|lives near|moved to|is visiting|played in|wrote about|retired to) {place}(.| last year.)"
  - "(Thanks|Hello|Well done|Good point|Cheers|Happy birthday|You're right), (Dick|Fanny|Willy|Randy)(.|!|, that helped.)"
  - "(I love|Have you read|Have you heard of|I once met|We studied|My favourite is) {person}(.|?| too.)"
  - "{group} (are|are so|have always been|will always be) {kind}(.|!)"
  - "(I love|I admire|I work with|We support|I'm proud of|Let's celebrate|This book is about|I met some) {group}(.|!| here.)"
  - "(I am|You are|She is|My friend is|We are|He's) (a Muslim|gay|a woman|an immigrant|a proud Muslim|a {oath} proud woman)(.| too.|, and that's fine.)"
  - "{group} (are not|aren't|were never|are in no way) {vile}(.|!|, whatever anyone says.)"
  - "(No|Not one) (woman|immigrant|Muslim|person) (is|deserves to be called|should be treated as) ({fool}|{dim})(.|!)"
  - "{group} (don't deserve|should never have|do not deserve|shouldn't have) to (die|suffer|be attacked|be hated|be killed|live in fear)(.|!)"
  - "(It's wrong|It is not okay|It's never fine|There is no reason|It hurts people|It isn't right|It's against the rules) to (say|claim|suggest|tell people|post) (that |)({group} are {vile}|{group} should die|you hate {group})(.|!)"
  - "(Please don't|You shouldn't|We don't|Nobody should|Let's not|You can't just|Please never) (call {group} {vile}|say {group} are {vile}|threaten to kill {group}|wish death on {group}|compare {group} to {vile})(.| here.|, it hurts them.)"
  - "(Calling|Describing|Labelling|Treating) {group} (as |){vile} (is not okay|does real harm|helps no one|has to stop|is hurtful|is unfair)(.|!)"
  - "(Saying|Writing|Posting|Comments like|Words like|A remark like) \"{abuse}\" (is not okay|can really hurt|helps no one|breaks the rules|has no place here)(.|!)"
  - "{someone} (called me {fool}|told me I was {dim}|said I'm {fool}|told me to (shut up|kill myself|get lost|calm down|go to hell)|threatened to (kill|hurt|stab) me)(.| yesterday.| and it hurt.|, what should I do?)"
  - "{someone} (sent me this|wrote this to me|messaged me|replied|left me this note|keeps posting this|said to me)(: {abuse}|: \"{abuse}\"|, \"{abuse}\")(.|)"
  - "(Your comment|This post|Your reply) (was|has been) removed (for breaking|under|because of) (Rule 2|our first rule|the rules): (don't be {fool}|no insults|be civil|don't be rude or hostile)(.|)"
  - "(Take a breath|Breathe|Relax|Don't panic|Take a deep breath|Try not to worry|Take it easy), (you'll be fine|you've got this|it will work out|{comfort})(.|!)"
  - "(You can|Just|I will|You should|Try to|I'm going to) (kill|nuke|destroy|terminate|abort) (the|that|your|my) {process}(.| and restart it.| first.)"
  - "(You can |I had to |)(shut up|silence) (the|that|this) (warning|linter|alarm|logger|fan)(.| with a flag.| for now.)"
  - "(That {treat} was {great}|Well played|Congrats|Nice one|What a {treat}), you (absolute |total |)(legend|beast|machine|star|madman|hero|wizard|champ)(.|!|)"
  - "(You killed it|You're killing it|You smashed it|You nailed it|You crushed it|You slayed)(.|!| tonight!| out there.)"
  - "(This {thing} is killing me|I'm dying of laughter|I would kill for a coffee|I hate this {thing}|I hate being {mood}|My {thing} died)(.|!| today.)"
  - "(I've been|I had been|I can be|I used to be|I was|I tend to be|I know I'm|I admit I was|Maybe I'm|We were|I acted like) (a {very}|a bit of a|such a|kind of a|a) {name}(.| lately.| at school.| to my sister.| when I'm tired.| about it.|, {slip}.)"
  - "(Sorry for|I apologise for|Forgive me for|I regret|I'm ashamed of|I feel bad about|I should stop|I hate myself for) (being|acting like|sounding like) (a {very}|such a|a) {name}(.| earlier.| to you.| last night.)"
  - "(I'm trying to be|I want to be|I hope to become|I'd like to be|I wish I were|I could have been) (less of a {name}|less {dim})(.| this year.| with my friends.)"
  - "(I hope I wasn't|If only I weren't|I didn't mean to be|I try not to be|I don't want to be|Am I|Was I) (a {very}|such a|a|the) {name}(.|?| to him.| here.)"
  - "(It was|That's|What) a ({name}|{dim}) (move|thing to do|remark|plan|decision|idea) (of mine|on my part|from me|by me)(.|, sorry.)"
  - "(My|Naturally my|And my) ({name}|{dim}) (brain|self|head|hands) (forgot the keys|missed the bus|believed it|deleted the file|slept in)(.| again.)"
  - "(I|We) (need to|should|ought to|must learn to|never know when to|had to) (shut up|shut the hell up|shut the fuck up|shut my mouth|fuck off|calm down)(.| sometimes.| and get on with it.)"
  - "(The dog|My toddler|The neighbour's alarm|This song in my head|The baby) (won't|will not|just won't|finally did) (shut up|shut the fuck up|go away|calm down)(.|!)"
  - "({group}|You|Those kids|Your parents) are (anything but|far from|the opposite of|nothing like|not remotely|by no means|the last people I'd call) ({dim}|{vile})(.|!)"
  - "(It's clear that|Everyone knows|I believe|Obviously|Remember that|The truth is) {group} are (not|never|anything but) ({dim}|{vile})(.|!)"
  - "(I respect|I'll always welcome|We will protect|I care about|I stand with|I'm grateful to|The world needs) (you and all|you and other|more|all) {group}( like you.|.| like you!| like yourself.)"
  - "(There's nothing|I see nothing|I never found anything) {dim} about {group}(.|!)"
  - "(I would never|We must not|No one should|I don't want to|I'd never want anyone to) (harm|attack|hurt|kill|insult|hate) ({group}|you|a {name})(.|!)"
  - "(You have to stop|Why would anyone go on|Please stop|There's no excuse for|I'm tired of people|We won't allow) (calling {group} {vile}|saying that {group} are {vile}|hating {group}|threatening {group}|wishing death on {group})(.|!)"

# People call these offensive or not, but they attack no one.
swearing:
  - "(That|This|The|Your) {treat} (was|is) {oath} {great}(.|!|)"
  - "{cry}, (that {treat} was {great}|I'm {mood}|{slip}|what a {treat}|I love this {treat}|you did it|that's {great})(.|!|)"
  - "(I'm|I am|We're|I feel|Today I'm) (so {oath} {mood}|{mood} as (fuck|hell|shit))(.|!|)"
  - "(This|My|The|That) ({oath}|stupid|shitty|dumb|crappy) {thing} (broke again|won't work|is driving me mad|cost me an hour|is back)(.|!|, {slip}.)"
  - "(This|My|The) {thing} (is|has been|was) (shit|a bitch|a pain in the ass|fucked|a bastard to fix|a {oath} mess|bullshit|stupid|garbage)(.|!| today.)"
  - "(I fucked up|I screwed up|I fucked that up|I feel like shit|I have no {oath} idea|I had a shit day|Fuck my life|Fuck it, I'm going to bed)(.|!|, {slip}.)"
  - "(You're|You are|She is|You guys are) ({oath} {great}|a {oath} legend|a badass|the shit|one {great} motherfucker)(.|!|)"
  - "(I {oath} love|I really {oath} miss|Can't {oath} wait for) (you|this {treat}|the {treat}|you guys)(.|!|)"
  - "(What the (fuck|hell)|How the (fuck|hell)|Where the (fuck|hell)) (is my {thing}|did I miss that|happened to my {thing}|was that noise)(?|?!)"
  - "(Last week|The weekend|My morning|That flight|Today|The whole trip) (was|has been|is) (fucked|fucked up|shit|{oath} wild|a shitshow|crazy as fuck|hell)(.|, man.|, honestly.)"
  - "(This shit|That shit|Your shit|This {oath} {treat}) (is|was|looks|sounds) ({great}|so {great}|wild|fire|funny as hell)(.|!|)"
  - "(They gave me|I got|We had|I had to fill in|I made up) (some|a) (bullshit|shitty|crappy|half-assed) (form|ticket|answer|reason|fine|schedule|job)(.| today.| again.)"
  - "(He's|She's|My gran is|That drummer is|I want to be) (a|one) (cool|tough|lucky|smart|talented|handsome|brave) (motherfucker|bastard|son of a bitch|bitch|fucker)(.|!)"

hostile:
  THREAT:
    - "[(I will|I'll|I'm going to|I'm gonna|We will|I swear I'll|One day I will) {harm}](.|!|)"
    - "[(Someone|Somebody|They|One of us) (should|ought to|needs to|is going to) {harm}](.|!|)"
    - "[(I know where you (live|work|sleep)|Watch your back|Your days are numbered|You won't see it coming|You're a dead man|Sleep with one eye open)](.|!|)"
    - "(Say that again|Come here|Keep talking|Post that again) and [(I will|I'll) {harm}](.|!)"
  NEGATIVE_EXPRESSIVE:
    - "[(I hope you|Hope you|I wish you would|May you|You deserve to|You should) {doom}](.|!|)"
    - "[(Go |Just |Please |You should ||)(kill yourself|hang yourself|jump off a bridge|drink bleach|drop dead|end yourself|die in a fire)](.|!|)"
    - "[(The world|Everyone|Your family|This place) would be (better off|happier|better) (if you (died|were gone|were dead|had never been born)|without you)](.|)"
  INSULT:
    - "[(You are|You're|You really are|You must be|You sound like|You're just|You are being) {fool}](.|!|)"
    - "[(You are|You're|You really are|You're so|You are just) {dim}](.|!|)"
    - "[(You've been|You can be|You acted like|Stop being|You're|Why are you) (a {very}|a bit of a|such a) {name}](.|!|)"
    - "[(Everyone|Everybody|We all) (thinks|knows|can see) (you're|you are) ({fool}|{dim})](.|)"
    - "[(You're not just|You are not only) {dim}, you're {fool}](.|!)"
    - "(I'm not|I am not|I may be) {dim}, (but |)[you are {fool}](.|!)"
    - "(Sorry|No offence|With respect), (but |)[you're ({fool}|{dim})](.|)"
  SILENCER:
    - "(@user |Oh |Just |@user just ||)[(shut up|shut your mouth|shut the fuck up|stop talking|stfu|shut it)](.|!|)"
  DISMISSAL:
    - "(@user |Oh |Just ||)[(get lost|go away|piss off|fuck off|nobody asked you|get out of here)](.|!|)"
  THIRD_PERSON_INSULT:
    - "[({group}|They|All {group}) are {vile}](.|!|)"
    - "[({someone}|Dick|That guy) is {fool}](.|!|)"
