"""The common words and telltale letters of each language but English."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

# By the first word of a letter's name in Unicode. Of two languages with the same evidence, the earlier wins.
SCRIPTS = {
    "LATIN": "es de fr pt it nl tr pl ro sv da no fi cs sk hu id vi ca hr sl et lt lv af sw fil az sq is cy ga eo ku",
    "CYRILLIC": "ru uk bg sr be mk kk ky mn",
    "ARABIC": "ar fa ur ps",
    "DEVANAGARI": "hi mr ne",
    "CJK": "zh ja yue",
    "ARMENIAN": "hy",
    "BENGALI": "bn",
    "CHAKMA": "ccp",
    "CHEROKEE": "chr",
    "ETHIOPIC": "am",
    "GEORGIAN": "ka",
    "GREEK": "el",
    "GUJARATI": "gu",
    "GURMUKHI": "pa",
    "HANGUL": "ko",
    "HEBREW": "he",
    "KANNADA": "kn",
    "KHMER": "km",
    "LAO": "lo",
    "MALAYALAM": "ml",
    "MYANMAR": "my",
    "ORIYA": "or",
    "SINHALA": "si",
    "TAMIL": "ta",
    "TELUGU": "te",
    "THAI": "th",
    "TIBETAN": "bo",
}

ARTICLES = frozenset(["der", "die", "das", "el", "la", "le", "les", "il"])

# The letters and the endings that give a word away, then the common words.
_CLUES = {
    "es": """ñ¿¡áéíóú -ción -dad -ciones -amos -emos -imos -ientos -ientas -ando;
        de la que el en los las del se un una por con no es para al lo como más pero sus su ya este esta
        esto eso está están estoy estamos son fue era ser hay muy sin sobre también me mi te tu nos yo
        él ella usted hasta donde dónde cuando cuándo qué cómo porque desde todo todos nada tengo tiene
        tenemos tienen quiero puedo puede vamos voy hace hacer hola gracias buenos buenas bueno bien
        días día año años hoy mañana ahora aquí sí uno dos tres cuatro cinco seis siete ocho nueve diez
        veinte ciento mil problema casa favor necesito cuesta hemos ha han somos soy mucho luz tiempo
        entonces cero once doce quince treinta cuarenta cincuenta sesenta setenta ochenta noventa cien
        doscientos millones menos media personas semana reunión nuevo nueva cada otro otra mis nuestro
        nuestra nosotros ellos dijo hablo hablar estaba había siempre nunca algo alguien gente trabajo
        noche tarde horas pon dame he les cuál quién cuánto fueron hizo viene sale vale ese esa allí así
        aunque mientras según hacia""",
    "de": """äöüß -ung -ungen -keit -lich -liche -zig -igen -ieren -chen;
        der die das und in den von zu mit sich des auf für ist im dem nicht ein eine einen einem einer
        als auch es an am um so was war werden wird wurde aus er hat habe haben hast dass sie nach bei
        sind noch wie über zum zur aber vor nur oder bis mehr durch man ich du wir ihr uns mir mich dir
        dich ihnen mein meine kein keine kann können muss will bin bitte danke ja nein gut guten heute
        morgen jetzt hier schon sehr wenn wo wer warum also doch mal geht gibt uhr eins zwei drei vier
        fünf sechs sieben acht neun zehn zwanzig hundert tag treffen kommt kostet alles diese dieser
        null zwölf dreißig vierzig fünfzig sechzig tausend millionen prozent halb gestern abend woche
        jahr jahre immer wieder etwas nichts viel viele unser unsere sein seine ihre wollen sollen
        möchte brauchen machen mach gehen kommen hatte waren weil denn dann ohne gegen unter diesen
        dieses hallo licht wurden ins vom beim seit zwischen dort dabei damit einmal ganz gern gerne
        leider vielleicht wirklich weiter erst ersten zweiten dritten sehen sagen wissen weiß kannst
        musst könnte würde werde wirst seid ihm ihn euch""",
    "fr": """éèêàâçùîôûœ -eux -aux -ez;
        de la le et les des en un du une que est pour qui dans à par plus pas au aux sur ne se ce cette
        ces il ils elle on nous vous je tu me te moi sont avec son sa ses mais comme ou où si leur tout
        tous très bien fait faire être été avoir ai avons avez ont suis sommes êtes était peut veux vais
        va mon ma mes votre notre oui non merci bonjour alors donc aussi ici ça quoi quel quelle comment
        pourquoi demain aujourd'hui heures deux trois quatre cinq sept huit neuf dix vingt cent mille
        n'a l'a m'a n'y c' d' j' l' m' n' qu' s' faut voudrais reste zéro onze douze quinze trente
        quarante cinquante soixante moins heure hier soir jour jours ans semaine depuis avant après chez
        sans entre encore toujours jamais rien beaucoup peu nos vos cet quand parce dit avait sera peux
        pouvez voir aller prix bonsoir voici voilà premier première prochain dernier chaque quelque
        autre même trop déjà nouveau vraiment vers selon pendant dois doit prend parler lui
        eux celui cela""",
    "pt": """ãõçêôâáéíóú -inho -inha -dade -amos -emos -imos -eiro -eira -eiros -eiras -ando;
        de que do da em um uma para com não os as no na nos nas por mais dos das como mas ao ele ela
        eles se seu sua ou quando muito já eu também só pelo pela até isso isto esse essa este esta
        entre era depois sem mesmo você vocês nós me meu minha é são foi ser está estou estamos tem
        tenho temos há vai vou vamos quero pode posso fazer aqui agora hoje ontem onde porque então sim
        obrigado obrigada bom boa dia bem tudo dois duas três quatro cinco seis sete oito nove dez vinte
        cem mil problema casa favor preciso custa anos gente onze doze quinze trinta quarenta cinquenta
        sessenta setenta oitenta noventa cento duzentos menos meia reais pessoas semana semanas horas
        noite tarde novo nova cada outro outra nosso nossa disse falar estava tinha sempre nunca coisa
        trabalho pra muita muitos ainda olá fica ficou deu vem vão foram fui fiz faz aos às num numa
        pelos dele dela aquele nessa nesse quem qual quanto sobre cá lá""",
    "it": """àèìòù -zione -zioni -iamo -issimo;
        di il la che in un una per è non del della dei delle le gli lo si con da al alla nel nella sono
        come ma più anche ho ha hai abbiamo hanno questo questa quello io tu lui lei noi mi ti ci ne se
        mio mia cosa perché quando dove molto tutto tutti bene grazie ciao buongiorno oggi domani ora
        qui sì essere fare stato siamo sei era voglio vorrei posso può due tre quattro cinque sette otto
        nove dieci venti cento anni problema casa favore allora sta c'è l' un' dell' all' nell'""",
    "nl": """-lijk -heid -tje -ijn -ijd;
        de het een en van in is dat op te zijn voor met die niet aan er om ook als dan maar bij of uit
        nog naar door over ze zich hij ik je jij we wij mijn heb hebben heeft was waren wordt worden kan
        kunnen wil moet zal wat waar hoe geen wel ja nee goed dank alstublieft vandaag morgen hier nu
        heel twee drie vier vijf zes zeven acht negen tien uur dit deze gaat gaan ben""",
    "tr": """ğışçöü -yor -yorum -leri -mek -mak;
        bir ve bu da de için ile çok ne ben sen biz siz var yok değil mi mı mu ama daha gibi kadar sonra
        en her şey olarak olan evet hayır merhaba teşekkür ederim lütfen bugün yarın saat nasıl neden
        nerede iyi iki üç dört beş altı yedi sekiz dokuz yirmi yüz bin tamam bana benim""",
    "pl": """łąęśżźćńó -ych -ego -owa -owy;
        nie na się to że do jest jak po co tak za od ale czy przez dla tylko już jego ja ty my mam ma są
        być był była będzie bardzo jestem dzień dobry dziękuję proszę dzisiaj jutro gdzie kiedy ten ta
        tego mnie mi dwa trzy cztery jeden""",
    "ro": """ăâîșțşţ -ului;
        și de în la cu un pe nu că este sunt se din care mai pentru ce să am ai are au fost dar sau eu
        tu el ea noi acest această foarte bine bună mulțumesc da azi mâine unde când cum doi două trei
        patru cinci""",
    "sv": """åäö;
        och att det som en på är av för med till den har de inte om ett han hon men var jag du vi så
        från kan ska vill när här där vad hur mig min mycket också tack hej ja nej idag två tre fyra fem
        klockan bra""",
    "da": """æøå;
        og at det som en på er af for med til den har de ikke om et han hun men var jeg du vi så fra kan
        skal vil når her der hvad hvordan mig dig min meget også tak hej ja nej noget nogle efter blev
        være to tre fire fem klokken godt nu ud op""",
    "no": """æøå -sjon;
        og å at det som en på er av for med til den har de ikke om et han hun men var jeg du vi så fra
        kan skal vil når her der hva hvordan meg deg min mye også takk hei ja nei noe noen etter ble
        være to tre fire fem klokka bra nå ut opp veldig""",
    "fi": """äö -inen -ssa -sta -lle;
        ja on ei se että hän oli ole olen ovat mutta kun niin kuin myös tai jos minä sinä me te he tämä
        mitä mikä missä nyt vain jo sitten kanssa kiitos hyvä hyvää kyllä tänään huomenna yksi kaksi
        kolme neljä viisi""",
    "cs": """řůěčšžýáíé;
        se na je že to do ve pro ale jako by jsem jsme jsou jste není byl bylo bude mám má co jak kde
        když tak už jen také nebo já ty my ano ne dobrý den děkuji prosím dnes zítra dva tři čtyři jeden""",
    "sk": """ľĺŕôäčšžýáíéť;
        sa na je že to do aj vo pre ale ako by som sme sú ste nie bol bolo bude mám má čo kde keď tak už
        len tiež alebo ja ty my áno dobrý deň ďakujem prosím dnes zajtra dva tri štyri jeden""",
    "hu": """őűáéíóúöü -nak -nek -ás -és -ban -ben;
        az és hogy nem is egy van meg de ez azt csak már még volt el ki be mint vagy ha én te mi nagyon
        igen jó köszönöm kérem ma holnap hol mikor miért két kettő három négy öt lesz kell itt most""",
    "id": """-kan -nya;
        yang dan di ini itu dengan untuk tidak dari dalam akan pada juga saya ke karena ada bisa kami
        kita anda mereka dia aku kamu sudah belum atau adalah apa bagaimana terima kasih selamat pagi
        hari besok mau sangat satu dua tiga empat lima orang tolong""",
    "vi": """ơưđăâêôạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹĩũàáìíòóùú;
        và là có không tôi các trong cho này khi anh em chúng ta hai ba nay xin chào""",
    "ca": """àèòçéíó -ció -tat;
        de la el que en les els un una per amb no és del dels al es com més però seu aquest aquesta això
        són va ha han hi ho molt també jo nosaltres tinc tenim vull puc fer gràcies bon dia avui demà on
        quan què dos tres quatre cinc l' d' s'""",
    "hr": """čćđšž -nje;
        je se na da za su od sa ne to što šta koji koja kao ali ili sam smo ste nije bio bila će biti ja
        ti mi on ona ovo kako gdje kada hvala dobar dan molim danas sutra jedan dva tri imam samo""",
    "sl": """čšž -nje;
        in je se na da za so od ne to kaj ki kot ampak ali sem smo ste ni bil bila bo biti jaz ti mi on
        ona tudi kako kje kdaj hvala dober dan prosim danes jutri ena dva tri imam samo pa zelo lahko""",
    "et": """õäöü;
        ja on ei et see ta oli ka kui aga ma mina sa me nad mis kes kus kuidas või oma seda siis veel
        väga tere aitäh palun täna homme jah üks kaks kolm neli viis olen ning""",
    "lt": """ėįųūąęčšž;
        ir yra kad su į iš ne tai bet kaip aš tu jis ji mes jūs buvo bus ar apie labai taip ačiū labas
        prašau šiandien rytoj kur kada vienas du trys""",
    "lv": """āēīģķļņūčšž;
        un ir ka ar uz no par bet kā es tu viņš mēs jūs bija būs vai nav tas ļoti jā nē paldies labdien
        lūdzu šodien rīt kur kad viens divi trīs""",
    "af": """-heid -tjie;
        die en van in is dat op te vir met nie aan om ook as dan maar by of uit nog na het hy sy ek jy
        ons hulle my was word kan wil moet sal wat waar hoe baie ja nee goed dankie asseblief vandag
        hier nou twee drie dit""",
    "sw": """-isha -ishwa;
        na ya wa kwa ni za la katika kuwa cha hii huo kama lakini mimi wewe yeye sisi wao sana habari
        asante tafadhali leo kesho ndiyo hapana moja mbili tatu watu nini wapi""",
    "fil": """-ngan;
        ang ng sa na mga at ay si ni ko mo ka ako ikaw siya kami tayo sila ito iyan hindi oo po ba may
        para kung pero salamat magandang umaga ngayon bukas ano saan isa dalawa tatlo naman lang""",
    "az": """əğışçöü;
        bir və bu da də üçün ilə çox nə mən sən biz siz var yox deyil amma daha kimi sonra salam sağ ol
        bəli xeyr gün sabah saat iki üç dörd beş""",
    "sq": """ëç;
        të në dhe një për me që nga është së nuk do ka janë unë ti ai ajo ne por si shumë po jo
        faleminderit sot nesër ku kur dy tre""",
    "is": """þðæöáíóú;
        og að í á er sem til það ekki um en með var við ég þú hann hún af fyrir já nei takk góðan dag
        hvað tveir""",
    "cy": """ŵŷ -ydd -wch;
        yr yn ac ar mae ei am gan wedi bod ond fel hyn ydy dw ni chi fi ddim diolch bore da heddiw un
        dau""",
    "ga": """áéíóú -adh -aidh -acht -aigh;
        an na agus ar le go ag is sé sí tá níl ní bhí do de sa leis seo sin mé tú nó ach chun atá féidir""",
    "eo": """ĉĝĥĵŝŭ -oj -ojn -aj -ajn;
        la kaj de en al ne estas mi vi li ni por kun ke tiu kiu sed el da jes dankon saluton povas""",
    "ku": """êîûçş;
        di de ji bi li ku ev ew ez tu em na ne ye ya bo ser heye nîne spas""",
    "ru": """ыэё -ая -ться -ого -ий -ие -ия;
        и в не на я что он с как а то это по но к у из за от так же вы мы она они все был была было есть
        для нас меня мне уже или если когда только очень да нет спасибо сегодня здесь его еще""",
    "uk": """іїєґ -ться -ого -ий -ння;
        і в не на я що він з як а то це по але до у за від так ви ми вона вони все був була було є для
        нас мене вже або якщо коли тільки дуже ні дякую сьогодні тут його ще та""",
    "bg": """ъ -ата -ите -ото -ия;
        и в не на аз че той с като а то това по но към за от така вие ние тя те са е се да ще съм беше
        има или ако когато само много благодаря днес тук си какво""",
    "sr": """ђћјљњџ;
        и у не на ја да он са као а то ово по али за од тако ви ми она они су је се ће сам био има или
        ако када само хвала данас шта што који""",
    "be": """ўіыэё -ая -цца;
        і у не на я што ён з як а гэта па але да за ад так вы мы яна яны усё быў была ёсць для нас мяне
        ужо калі вельмі дзякуй сёння""",
    "mk": """ѓќѕјљњџ -ата -ите;
        и во не на јас дека тој со како а тоа ова по но за од така вие ние таа тие се е да ќе сум беше
        има или ако кога само многу благодарам денес што""",
    "kk": """әғқұһңөүіы;
        және бұл мен бір үшін деп да де ол біз сіз бар жоқ емес рахмет бүгін""",
    "ky": """ңөүыэ;
        жана бул мен бир үчүн деп да ал биз сиз бар жок эмес менен рахмат бүгүн""",
    "mn": """өүэ -ийн -ийг;
        нь бол байна юм би чи та энэ тэр ба болон гэж байгаа сайн баярлалаа""",
    "ar": """ةيكأإى;
        في من على إلى أن هذا هذه ما لا عن مع هو هي كان نحن""",
    "fa": """پچژگیک;
        و در به از که این را با است برای آن من ما شما هم یک می تا بود هست نیست""",
    "ur": """ٹڈڑںھہےپچگیک;
        کے کی کا میں ہے ہیں اور سے کو نے پر یہ وہ نہیں آپ ہم تھا ایک""",
    "ps": """ټډړښږڅځڼېۍګ;
        د په او چې له دا ته یې دی ده زه""",
    "hi": """-ें -ों;
        है हैं के की का में और से को ने पर यह वह नहीं आप हम मैं था थी थे एक लिए भी क्या हूँ""",
    "mr": """ळ -च्या;
        आहे आहेत आणि मी तू आम्ही तुम्ही नाही हे ते या होते काय मला पण एक""",
    "ne": """-हरू -छन् -छ;
        छ छन् छु र मा को हो यो त्यो म हामी तपाईं छैन थियो पनि लागि गर्न एक""",
    "zh": "的了们們这這个是在说說吗嗎呢没沒很我你他她;",
    "ja": "".join(map(chr, range(0x3041, 0x30FB))) + ";",
    "yue": "嘅咗唔係喺佢哋冇嘢啲嚟咁乜睇嗰我你;",
}


def weigh(words: Iterable[str]) -> Counter[str]:
    """How many of the words speak for each language."""
    evidence: Counter[str] = Counter()
    for word in words:
        evidence.update(_speaks_for(word))
    return evidence


@lru_cache(4096)
def _speaks_for(word: str) -> frozenset[str]:
    """The languages in which it is a common word, or else those that would spell it so."""
    common, telltales = _tables()
    head, apostrophe, rest = word.partition("'")
    if word in common or (len(rest) > 1 and (word := head + apostrophe) in common):
        return common[word]
    word = head + rest
    if spellers := [telltales[letter] for letter in word if letter in telltales]:
        return frozenset.intersection(*spellers)
    endings = (f"-{word[-size:]}" for size in range(1, min(len(word) - 2, 7)))
    return frozenset().union(*(telltales.get(ending, ()) for ending in endings))


@cache
def _tables() -> tuple[dict[str, frozenset[str]], dict[str, frozenset[str]]]:
    """The languages of each common word, and of each letter or ending."""
    common: dict[str, frozenset[str]] = {}
    telltales: dict[str, frozenset[str]] = {}
    for code, clues in _CLUES.items():
        spelling, words = clues.split(";")
        marks = [mark for part in spelling.split() for mark in ([part] if part[0] == "-" else part)]
        only = frozenset([code])
        for table, keys in ((common, words.split()), (telltales, marks)):
            for key in keys:
                table[key] = table[key] | only if key in table else only
    return common, telltales
