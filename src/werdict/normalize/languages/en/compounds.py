"""Words that are written both apart and closed up. Free joining would make "now here" equal "nowhere"."""

import re

_LISTED = """
a while, after care, after market, after thought, air bag, air bags, air craft, air fare, air flow, air freight,
air line, air plane, air port, air space, air time, air way, all right, any body, any more, any one, any place,
any thing, any time, any where, arm pit, audio book, back ache, back bone, back door, back drop, back end, back fill,
back ground, back lash, back lit, back log, back order, back pack, back seat, back side, back spin, back stop,
back track, back up, back yard, band width, bank roll, bar code, bar keeper, bare foot, base ball, base line,
basket ball, bath room, bath tub, battle ax, battle axe, battle field, bed bug, bed room, bed side, bed time,
bell wether, bench mark, bill board, bird flu, birth date, birth day, birth mark, birth place, birth weight, bit coin,
bit rate, black board, black list, black out, block chain, blood shot, blood stream, blood work, blue print,
board room, body weight, book keeping, book mark, book shelf, book store, boot camp, bottle neck, bottom line,
brain storm, brain wave, break away, break down, break even, break out, break point, break through, break up,
breast bone, breast feed, breast milk, broad band, brown field, bug fix, build out, build up, bulk head, business man,
business people, business woman, buy back, buy out, by pass, by product, call back, call center, call out, camp fire,
camp site, candle light, cap ex, car park, car pool, card holder, care giver, care taker, carry forward, carry out,
carry over, carve out, case load, case work, cash back, cash flow, catch up, cell phone, chain saw, chair man,
chair person, chair woman, change log, change over, change set, charge back, chat bot, check book, check box,
check in, check list, check out, check point, check sum, check up, checker board, cheek bone, chicken pox,
child birth, child care, church yard, class room, claw back, clean up, clear cut, click through, clip board,
clock wise, close out, club house, coast line, code base, cold start, collar bone, color blind, come back,
common place, copy right, count down, counter party, counter top, country side, course work, court house, court room,
court yard, crack down, credit worthy, cross check, cross over, cross road, cross sell, cross walk, crowd fund,
crowd source, cup board, cure all, cut back, cut off, cut out, cut over, dash board, data base, data center,
data flow, data frame, data point, data set, data sheet, data store, data type, day break, day care, day dream,
day light, day time, dead line, deal maker, decision maker, deep fake, desk top, dish washer, door bell, door step,
door way, double check, down grade, down hill, down load, down play, down side, down size, down stairs, down stream,
down tick, down time, down town, down trend, down turn, draw down, drive way, drop down, drop off, drop out,
drop ship, dry dock, ear ache, ear drum, ear lobe, ear phone, ear plug, ear wax, earn out, earth quake, end point,
end user, et cetera, every body, every one, every thing, every where, eye ball, eye brow, eye drop, eye lid,
eye sight, eye witness, face mask, face time, fail over, fail safe, fall back, fall out, farm house, farm land,
feed back, feed stock, field work, file name, file system, finger nail, finger print, finger tip, fire fighter,
fire light, fire place, fire side, fire wall, fire work, first hand, flag ship, flare up, flash card, flash light,
floor plan, flow chart, flow through, follow up, foot ball, foot note, foot path, foot print, foot step, for ever,
fore arm, fork lift, frame work, free way, front end, front line, front runner, full time, fund raise, fund raiser,
fund raising, gall bladder, game plan, game play, gas light, gate keeper, gate way, gear box, give away, give back,
go live, gold mine, good bye, good night, good will, grand child, grand daughter, grand father, grand mother,
grand parent, grand son, grass root, green field, green house, green light, ground breaking, ground water,
ground work, guard rail, guide line, gun shot, hair cut, half time, half way, hall mark, hall way, hand book,
hand held, hand made, hand off, hand out, hand over, hand pick, hand set, hand shake, hand wash, hand writing,
hard code, hard copy, hard line, hard ware, hash tag, hay fever, head ache, head count, head light, head line,
head master, head office, head phone, head quarters, head room, head set, head start, head way, head wind,
health care, heart beat, heart break, heart burn, heart rate, heat map, heat wave, heavy weight, help desk, help line,
high light, high lighter, high way, hill side, hold back, hold up, home builder, home buyer, home care, home land,
home made, home owner, home page, home school, home town, home work, horse back, horse power, host name, hot fix,
hot line, hot spot, house hold, house keeping, house wife, house work, ice cream, in bound, in box, in flow, in house,
in patient, in service, in source, in store, jack knife, jaw bone, jump start, key board, key chain, key frame,
key note, key pad, key stroke, key word, kick back, kick off, kick start, knee cap, land fill, land lady, land line,
land lord, land mark, land owner, land scape, land slide, lap top, law maker, law suit, lay off, lay out, lay over,
lead time, leader board, lease back, lease hold, left over, life boat, life cycle, life guard, life line, life long,
life span, life style, life time, light bulb, light headed, light headedness, light house, light weight, line up,
live stock, live stream, lock down, lock up, log book, log file, log in, log off, log on, log out, long standing,
long term, long time, look back, look out, look up, loop hole, lunch time, mail box, mail man, main frame, main land,
main stream, make up, man power, mark down, mark up, market place, market share, master card, master class,
master piece, mean time, mean while, meet up, mile marker, mile stone, mind set, mock up, moon light, motor bike,
motor cycle, motor way, mouse pad, mouth piece, mouth wash, name plate, name space, nation wide, near shore,
near term, net work, new born, new comer, news feed, news letter, news paper, news room, night time, nose bleed,
note book, note pad, off board, off hand, off line, off load, off peak, off season, off set, off shore, off site,
off spring, off take, oil field, on board, on boarding, on call, on going, on line, on premise, on screen, on shore,
on site, on stage, on to, op ex, open minded, open source, out bound, out break, out come, out dated, out door,
out fit, out flow, out grow, out lay, out line, out look, out pace, out patient, out perform, out post, out put,
out reach, out side, out sized, out source, out standing, out weigh, over board, over book, over charge, over coat,
over dose, over draft, over due, over eat, over estimate, over fit, over flow, over haul, over head, over heat,
over lap, over load, over look, over night, over pay, over react, over ride, over run, over seas, over see,
over shoot, over sight, over state, over supply, over take, over think, over turn, over use, over view, over weight,
over whelm, over work, over write, pace maker, pain killer, paper work, part time, pass code, pass port, pass through,
pass word, passage way, path way, pay back, pay check, pay day, pay down, pay load, pay off, pay out, pay roll,
pay slip, pay stub, pay wall, peace time, pen drive, per cent, phase out, phone book, pick up, pin point, pipe line,
pit fall, place holder, play back, play book, play ground, play list, play time, plug in, police man, policy holder,
policy maker, pop up, post card, post code, post man, post mortem, power house, power plant, power point, power train,
press release, price list, price point, price tag, print out, proof read, pull back, push back, rail road, rail way,
rain coat, rain fall, rain forest, ramp up, rate base, rate payer, read only, read out, real estate, real time,
rib cage, ride share, ring tone, road block, road map, road show, road side, road way, roll back, roll out, roll over,
roll up, roller coaster, roof top, room mate, round table, round trip, round up, rule book, run down, run off,
run rate, run time, run way, safe guard, sales force, sales man, sales people, sales person, sales woman, sand box,
saw mill, scale up, school boy, school girl, school house, school master, school room, school teacher, school work,
score card, screen play, screen saver, screen share, screen shot, screw driver, sea food, sea shore, sea side,
sea water, search light, seat belt, second hand, sell off, sell through, set back, set point, set up, shake up,
share holder, share owner, ship yard, shock wave, shop floor, shop keeper, short cut, short fall, short hand,
short list, short term, shoulder blade, show case, show room, shut down, shut off, side bar, side effect, side line,
side step, side track, side walk, sight seeing, sign in, sign off, sign up, skill set, skin care, sky line,
sky rocket, slide deck, slide show, slip up, slow down, small pox, smart phone, smart watch, snap shot, snow ball,
snow fall, snow storm, soft ware, some body, some how, some one, some place, some thing, some what, some where,
sound bite, sound track, space ship, speaker phone, spill over, spin off, spin out, spokes man, spokes person,
spokes woman, spot light, spread sheet, spring board, spring time, stair case, stair way, stake holder, stand alone,
stand by, stand out, stand point, stand still, stand up, star light, start up, state wide, steam boat, step down,
step father, step mother, step up, stock holder, stock market, stock pile, stomach ache, stop gap, stop watch,
store front, store room, story board, story line, story telling, straight away, straight forward, stream line,
street light, suit case, summer time, sun burn, sun cream, sun flower, sun glasses, sun light, sun rise, sun screen,
sun set, sun shine, sweet spot, switch board, switch over, table cloth, table spoon, table top, tag line, tail bone,
tail gate, tail wind, take away, take off, take out, take over, take up, task force, tax payer, tea cup, tea pot,
tea spoon, team mate, team work, tear down, test bed, text book, text box, through out, through put, thumb nail,
thunder storm, tie breaker, tie up, time frame, time keeper, time line, time out, time scale, time share, time sheet,
time slot, time stamp, time table, time zone, to morrow, toe nail, tool bar, tool box, tool chain, tool kit, tool set,
tool tip, tooth ache, tooth brush, tooth paste, top down, top line, top up, touch down, touch pad, touch point,
touch screen, town hall, track pad, trade mark, trade off, trade show, trouble shoot, tune up, turn around, turn key,
turn out, turn over, under cut, under dog, under estimate, under go, under graduate, under ground, under line,
under lying, under mine, under pay, under perform, under pin, under score, under state, under take, under value,
under water, under way, under wear, under weight, under write, up beat, up charge, up coming, up date, up front,
up grade, up hill, up hold, up keep, up lift, up load, up right, up scale, up sell, up side, up size, up skill,
up stairs, up stream, up swing, up take, up tick, up time, up trend, up turn, use case, user base, user name,
video call, video game, view point, voice mail, voice over, wait list, walk through, wall paper, ware house, warm up,
wash out, waste water, watch dog, watch list, water fall, water mark, water proof, water shed, water way, water works,
wave length, web cam, web cast, web hook, web master, web page, web server, web site, week day, week end, week night,
well being, well head, wheel chair, whistle blower, white board, white list, white paper, white space, whole sale,
wi fi, wide spread, wild card, wild fire, wild life, will power, wind down, wind farm, wind mill, wind pipe,
wind shield, winter time, wire frame, wire line, wish list, wood work, word list, work around, work bench, work book,
work day, work flow, work force, work group, work load, work mate, work out, work place, work room, work sheet,
work shop, work site, work space, work station, work stream, work week, world wide, wrap up, wrist band, wrist watch,
write down, write off, write up, year end, zip code
"""
PREFIXES = frozenset(
    """anti auto bi bio co counter cyber de e eco geo hyper hypo inter intra macro mega meta micro mid mini
    multi nano neo neuro non omni peri post pre pro pseudo re semi sub super tele trans tri ultra un""".split()
)
"""These may be closed up with any word that follows."""
# Closed up, each is another word.
DISTINCT = frozenset(
    """resign resigned resigning resigns recover recovered recovering recovers recreation reform reformed
    release released relay resent resort resorted reserve reserved resolve repress remark remarked represent
    recollect redress repair repaired retreat retreated coop coops unionized postage preposition prejudicial
    profit protest provision decent delight depart deliver decrease""".split()
)


def _inflections(word: str) -> set[str]:
    stem = word[:-1] if word.endswith("e") else word
    return {word, word + "s", word + "es", word + "'s", stem + "ed", stem + "ing", stem + "er", stem + "ers"}


SECOND_HALVES: dict[str, set[str]] = {}
"""For each first word, the words that may be closed up with it."""
for _entry in _LISTED.split(","):
    _first, _second = _entry.split()
    SECOND_HALVES.setdefault(_first, set()).update(
        _inflections(_second) if len(_second) > 2 else {_second, _second + "s"}
    )

# "Day to day" is not "day today", and "every one of them" is said in two words.
SECOND_HALVES["to"] |= {"day", "night"}
SOMETIMES_APART = frozenset(["day", "night", "one"])
APART = re.compile(r"(?:day|night|morning|noon|dawn|dusk|back|turn\w*)[ -]to (?:day|night)|(?:any|some|every) one of\b")
IRREGULAR = {"allright": "alright"}


def closed_up(parts: list[str]) -> str:
    """The parts as one word, or nothing if that would be a different word."""
    word = "".join(parts)
    return "" if parts[0] in PREFIXES and word in DISTINCT else IRREGULAR.get(word, word)
