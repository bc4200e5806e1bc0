# The words that tell English from other languages in the Latin script, without accents. Model-written.
version: 1

# Plainly English. The first kind, with any other English word beside it, makes a text English: "you fool".
addressing: you your yours yourself yourselves shut fuck fucking fucked fucker motherfucker bitch asshole cunt dumb
  dumbass moron morons loser stupid bastard whore piss stfu gtfo kys gfy
english: the and are were this that these those with without what which who why when where how they them their there
  she his him our it its not does did has have been being would could should can about from into than then because
  just very too only some any every nobody everyone someone nothing something anything up down out off away get got go
  going know think want need like make said say says stop keep calm lost mind grow read learn listen people really
  please thanks thank yes good well here now right wrong never always such much more again my kill shit ass hell damn
  mad crying whining talking cares asked life little piece own

# As much another language's as English, its slang or its dialects. They count for neither.
shared: a af ah ai al all also am an ar art as at ate ay az bad be bent bin but by ca chi com come con da dan dar dat
  dem den di dice die dig dis do don door dum e ed een eh em end er eu fa far fi for fur ha had haha hahaha han hast
  hat hay he her hi ho hon hun i if im ima in is ja jo ka ko lo lol ma man mas me men met mi min mit mo mon na nah ne
  net ni no non nu o of oh oi ok okay ole om on op or os over pa pain par para per plus pour pro re retard sa sale se
  sin so son soy sue ta tan tem ten tha ti til till to ton tot u ur us va van vi via vs wa war was wat we will wo xd y
  ya ye yeh yer yo yu

# Frequent in a language, and rare in English. One that is short, or in the English dictionary, counts for less.
foreign:
  French: le les la de des du un une et est je tu il elle nous vous ils elles ce cette ces cet qui que quoi quel
    quelle dans sur avec mais ou donc pas tres trop bien tout tous toute rien suis es sommes etes sont etait ete etre
    avoir avons avez ont fait faire fais peut peux veux vais votre vos notre nos mes tes ses leur moi toi lui aux au
    en aussi toujours jamais deja comme quand pourquoi parce ici oui merci bonjour bonsoir salut desole desolee
    desoles excusez beaucoup peu chez apres avant depuis alors cela c'est c'etait j'ai j'avais n'est n'ai qu'il qu'on
    s'il d'un d'une d'accord aujourd'hui t'es demain hier heure heures jour soir vraiment quelque autre faut sais
    bonne mdr gros merde putain connard gueule livraison reponse prochain leger jusqu'a bientot maintenant pardonnez
    etais serai sera
  Spanish: el los las del una unos unas es eres somos estoy estas esta estan estamos este esto eso ese esa fue ser
    estar tiene tienes tengo hace hacer puede puedo puedes quiero quieres por pero porque como cuando donde quien cual
    muy tambien todo todos toda nada algo siempre nunca ahora aqui hoy bueno buena buenos buenas dias noches gracias
    hola perdon siento usted ustedes nosotros ellos ella su sus tus mis te si hasta desde sobre entre mucho mucha
    muchas mejor gente cosa cosas vida vamos voy creo verdad otro otra vez asi mierda callate tonto idiota estupido
    jajaja retraso nadie entonces aunque cuanto
  Portuguese: nao sim voce voces ele ela eles uma dos das nas ao pelo pela pra sem mais muito muita bem isso isto esse
    essa meu minha seu sua foi sou sao estou estao tenho vai vou fazer faz pode quando onde quem tudo ainda depois
    entao tambem obrigado obrigada desculpa desculpe ola bom noite hoje agora coisa acho mesmo vc kkkk
  Italian: il gli della delle dello degli dei nel nella alla sul che sono sei siamo siete hai hanno abbiamo questo
    questa quello quella molto anche perche cosi tutto tutti niente sempre mai gia piu poi qui io noi voi loro mio tuo
    suo ci uno grazie prego scusa scusate buongiorno bene oggi essere stato fatto detto puo voglio penso allora ancora
    davvero proprio cazzo stupido ritardo alle dalla dal ecco adesso quindi
  German: der das des ein eine einen einem einer und oder aber ich du sie wir ihr mich dich mir dir uns euch sich ist
    bist sind seid waren wird werden wurde habe haben kann kannst konnen muss soll nicht kein keine nein auch noch
    schon nur sehr mehr immer wieder jetzt heute hier dann denn wenn weil dass wie wer warum auf aus bei nach von vom
    zu zum zur uber unter durch mein meine dein deine sein diese dieser dieses alles nichts etwas doch mal ganz viel
    vielen danke bitte guten morgen gibt geht macht machen einfach wirklich leider entschuldigung
  Dutch: het ik jij je jullie hij zij ze wij mijn jouw zijn heb hebt heeft hebben wordt worden niet geen wel ook nog
    maar dit deze naar voor uit bij aan als waarom waar wie veel goed bedankt alleen altijd nooit iets niets kan moet
    gaat weet denk echt toch gewoon omdat zo zou
  Scandinavian: jag jeg och og att det ett inte ikke ikkje har mig deg din ditt som av fra fran hvad hva vad hvor
    hvorfor varfor nar noget noe nagot mycket meget mye ocksa ogsa bara ska skal vil vill vara vaere blir eller takk
    tak hej hei nej nei denne detta dette ekki ert hvem vem hvordan hur hvis eftersom fordi godt allt blev kunne
    skulle
  Finnish: ei olen olet oli ovat etta mutta kun jos niin kuin myos mina sina mita miksi tama tuo nyt hyva hyvaa kiitos
    anteeksi kylla paljon ihan sitten viela aina kaikki kuka mika milloin missa miten ehka tai
  Polish: nie sie jestem jestes czy jak tylko juz jeszcze bardzo dla przez ze tego tym mnie ciebie moze tez dlaczego
    gdzie kiedy dziekuje dzieki prosze przepraszam dobrze dzien dobry wszystko wiem jego ktory kurwa
  Czech and Slovak: jsem jsi jsou neni jako nebo kdyz protoze taky velmi dekuji prosim ktery bude byl bylo jsme tady
    proc ako alebo preco dakujem kde kdo kdy kam kedy ahoj dobre
  South Slavic: nije nisam sto sta kako zasto ili samo smo ste ovo bilo biti ovaj hvala molim dobro nema sve jer nesto
    koji tudi zelo kaj
  Romanian: si sunt esti sunteti pentru despre foarte acest aceasta asta daca cand unde cu pe fost mult multumesc buna
    nimic acum trebuie poate doar
  Hungarian: egy nem igen hogy nincs vagy vagyok csak mert nagyon miert ez azt ezt kell lesz minden koszonom szia
  Turkish: bir ve bu sen siz benim senin bana sana icin ile cok daha degil yok evet hayir neden nasil gibi kadar sey
    zaman iyi guzel tesekkurler tesekkur ederim merhaba lutfen olarak bunu sonra
  Indonesian and Malay: tidak ini itu saya aku kamu anda kami kita mereka dia dengan untuk dari ke akan sudah belum
    bisa juga saja aja apa kenapa karena tapi kalau sangat banget terima kasih maaf selamat orang lagi gak nggak siapa
    sekarang adalah pada atau mau
  Tagalog: ang ng mga ako ikaw siya kayo ito yan yung wala naman lang po opo kasi talaga bakit ano salamat dito kung
    pero niya nila natin
  Vietnamese: khong cua toi nhung mot duoc nguoi cho voi cung nhieu chao
  Swahili: kwa katika sana mimi wewe yeye hii hiyo lakini kama asante habari hapana ndiyo nini kuwa
  Hindi and Urdu: hai hain nahi nahin kya kyun mein mera meri tera teri tum aap ki ke aur bhi bahut woh kuch kaise
    karo raha rahe accha mujhe
