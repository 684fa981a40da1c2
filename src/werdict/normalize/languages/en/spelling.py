"""Spellings of one word: British and American, accented loanwords, and interjections."""

import re
import unicodedata

import cython

_OUR = """arbour ardour armour behaviour candour clamour colour demeanour endeavour favour fervour flavour
glamour harbour honour humour labour neighbour odour parlour rancour rigour rumour saviour savour splendour
tumour valour vapour vigour"""
_RE = """calibre centre fibre goitre litre lustre meagre metre mitre sabre sombre spectre theatre titre"""
_DOUBLED_L = """barrel bevel cancel channel chisel council counsel dial duel enamel equal fuel funnel grovel
initial jewel label level libel marshal marvel model panel parcel pedal pencil quarrel ravel revel rival shovel
signal snorkel spiral stencil swivel total travel tunnel"""
# Wherever one of these stands in a word.
_PARTS = """aemi:emi aesth:esth aetiol:etiol archaeo:archeo caesar:cesar coeliac:celiac diarrhoe:diarrhe
faec:fec foet:fet gonorrhoe:gonorrhe gynaec:gynec haem:hem homoeo:homeo oedem:edem oesoph:esoph oestr:estr
paed:ped palaeo:paleo pnoea:pnea orrhoea:orrhea sulph:sulf mediaeval:medieval manoeuvre:maneuver
manoeuvring:maneuvering manoeuvred:maneuvered manoeuvrab:maneuverab programmes:programs mould:mold
smoulder:smolder plough:plow sceptic:skeptic defence:defense offence:offense pretence:pretense
licence:license practis:practic judgement:judgment acknowledgement:acknowledgment catalogued:cataloged
cataloguing:cataloging logue:log grammes:grams fulfilment:fulfillment enrolment:enrollment
instalment:installment skilful:skillful wilful:willful adviser:advisor aeroplane:airplane
leucocyt:leukocyt artefact:artifact moustache:mustache"""
_WORDS = """ageing:aging aluminium:aluminum annexe:annex appal:appall axe:ax cheque:check cheques:checks
chequebook:checkbook chequing:checking chequered:checkered paycheque:paycheck paycheques:paychecks
chilli:chili cosy:cozy distil:distill disc:disk discs:disks doughnut:donut doughnuts:donuts draught:draft
draughts:drafts draughty:drafty enrol:enroll enrols:enrolls enquire:inquire enquired:inquired enquiring:inquiring
enquiry:inquiry enquiries:inquiries focussed:focused focussing:focusing focusses:focuses fulfil:fulfill
fulfils:fulfills furore:furor gaol:jail grey:gray greys:grays greyed:grayed greying:graying greyish:grayish
instil:instill jewellery:jewelry kerb:curb kerbs:curbs kerbside:curbside liquorice:licorice likeable:likable
liveable:livable moveable:movable sizeable:sizable useable:usable saleable:salable scaleable:scalable
omelette:omelet programme:program gramme:gram kilogramme:kilogram milligramme:milligram pyjamas:pajamas
storey:story storeys:stories tyre:tire tyres:tires whisky:whiskey woollen:woolen yoghurt:yogurt
targetted:targeted benefitted:benefited benefitting:benefiting budgetted:budgeted tranquillity:tranquility
cancelation:cancellation adaptor:adapter adaptors:adapters barbeque:barbecue queueing:queuing
tonne:ton tonnes:tons rouble:ruble roubles:rubles blonde:blond racquet:racket carburettor:carburetor
ok:okay okey:okay oks:okays alright:alright yea:yeah yeh:yeah yah:yeah yup:yep til:till naught:nought
tabu:taboo ay:aye achey:achy battleaxe:battleax ascendency:ascendancy dyke:dike dykes:dikes
ohh:oh oooh:ooh woah:whoa oclock:o'clock maam:ma'am okayed:okayed ok'd:okayed nondeductable:nondeductible"""
_LOANWORDS = """à apéritif après attaché blasé brûlée café cafés canapé canapés château cliché clichés clichéd
communiqué coöperate coöperation coördinate coupé crème crêpe crêpes débâcle débris début décor déjà détente
éclair élan élite émigré entrée entrées façade façades fête fiancé fiancée frappé habitué jalapeño jalapeños
matinée mêlée naïve naïvely naïveté née piñata précis première protégé protégée purée puréed résumé resumé
résumés resumés risqué rôle sauté sautéed séance señor soirée soufflé touché über voilà açaí doppelgänger
papier mâché pâté rosé tête vis-à-vis niño niña"""
# These are other words without their accent.
_KEEP_ACCENT = frozenset(["rosé", "pâté"])

_ISE = re.compile(r"(?<=[a-z]{2}[^aeiouw])is(?=(?:e|es|ed|ing|ers?|ations?|ational|ationally|able|ingly|ement)$)")
_YSE = re.compile(r"(?<=[a-z]{2}l)ys(?=(?:e|es|ed|ing|ers?)$)")
_ALWAYS_ISE = re.compile(
    r"(?:vis|cis|pris|advertis|chastis|compromis|promis|premis|demis|surmis|despis|franchis|merchandis"
    r"|expertis|treatis|paradis|ris|mortis|valis|denis|anis)(?<!oris)(?<!eris)(?<!aris)(?<!uris)(?<!icis)(?<![gmt]anis)$"
)


def _pairs(text: str) -> dict[str, str]:
    return {
        british: american for british, american in (pair.split(":") for pair in text.split()) if british != american
    }


def plain_letters(word: str) -> str:
    return unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode()


WORDS = _pairs(_WORDS) | {word: plain_letters(word) for word in _LOANWORDS.split() if word not in _KEEP_ACCENT}
WORDS |= {
    f"{prefix}{stem}l{ending}": f"{prefix}{stem}{ending}"
    for stem in _DOUBLED_L.split()
    for prefix in ("", "re", "un", "mis")
    for ending in ("ed", "ing", "er", "ers", "or", "ors", "ous")
}
PARTS = _pairs(_PARTS) | {word: word[:-2] + "r" for word in _OUR.split()}
PARTS |= {
    word[:-1] + british: word[:-2] + american
    for word in _RE.split()
    for british, american in (("e", "er"), ("ed", "ered"), ("ing", "ering"))
}
_PART = re.compile("|".join(sorted(PARTS, key=len, reverse=True)))

# Whether some part begins with four letters that have this hash. Few words hold any.
_openings = cython.declare(cython.char[65536])


@cython.cfunc
def _hashed(run: cython.uint) -> cython.uint:
    return (run * cython.cast(cython.uint, 0x3779B1 * 257)) >> 16


@cython.cfunc
def _may_hold_part(word: str) -> cython.bint:
    run: cython.uint = 0
    letter: cython.Py_UCS4
    for letter in word:
        run = run << 8 | ord(letter) & 255
        if _openings[_hashed(run)]:
            return True
    return False


for _part in PARTS:
    _openings[_hashed(int.from_bytes(_part[:4].encode(), "big"))] = True


def american(word: str) -> str:
    if word in WORDS:
        return WORDS[word]
    if word.endswith("'s"):
        return american(word[:-2]) + "'s"
    if _may_hold_part(word):
        word = _PART.sub(lambda part: PARTS[part[0]], word)
    if "is" in word and (ending := _ISE.search(word)) and not _ALWAYS_ISE.search(word, 0, ending.end()):
        return f"{word[: ending.start()]}iz{word[ending.end() :]}"
    return _YSE.sub("yz", word) if "lys" in word else word
