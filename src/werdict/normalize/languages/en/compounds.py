"""Words that are written both apart and closed up. Free joining would make "now here" equal "nowhere"."""

_LISTED = """
after care, after market, air bag, air bags, air craft, air fare, air flow, air line, air port, air time, air way,
all right, any more, any time, any place, any body, any thing, any where, a while, audio book,
back bone, back drop, back end, back fill, back ground, back lash, back log, back pack, back seat, back side,
back stop, back up, back yard, band width, bank roll, base line, bath room, bed room, bed side, bed time,
bench mark, birth date, birth day, black list, black out, block chain, blood stream, blood work, blue print,
board room, book keeping, book mark, bottle neck, bottom line, brain storm, break down, break even, break out,
break through, break up, breast feed, broad band, brown field, build out, build up, business man, business woman,
buy back, buy out, by pass, by product, call back, call out, care giver, carry forward, carry over, carve out,
case load, cash back, cash flow, catch up, cell phone, chair man, chair person, chair woman, change log,
change over, chat bot, check box, check in, check list, check out, check point, check up, child care,
class room, clean up, click through, clip board, code base, cold start, copy right, count down, counter party,
course work, crack down, cross over, cut back, cut off, cut over, dash board, data base, data center,
data point, data set, data sheet, day care, day light, day time, dead line, decision maker, desk top,
door step, double check, down grade, down hill, down load, down side, down stairs, down stream, down time,
down town, down turn, draw down, drive way, drop down, drop off, drop out, ear ache, ear drum, end point,
end user, every body, every thing, every where, eye drop, eye sight, fail over, fall back, fall out, feed back,
field work, file name, finger print, finger tip, fire fighter, fire place, fire wall, flare up, flow chart,
flow through, follow up, foot note, foot print, for ever, frame work, front end, front line, fund raise,
fund raiser, fund raising, gall bladder, game plan, gate way, give away, go live, good bye, good night, good will,
grand child, grand father, grand mother, green field, ground water, ground work, guide line, hair cut,
hand book, hand held, hand off, hand out, hand over, hand set, hand shake, hand writing, hard copy, hard ware,
hash tag, hay fever, head ache, head count, head line, head office, head phone, head quarters, head room,
head set, head way, head wind, health care, heart beat, heart burn, help desk, help line, high light, high way,
hold back, hold up, home builder, home care, home owner, home page, home town, home work, host name, hot fix,
hot line, hot spot, house hold, house keeping, ice cream, in bound, in box, in flow, in house, in patient,
in store, key board, key note, key word, kick off, kick start, knee cap, land fill, land line, land lord,
land mark, land scape, lap top, law suit, lay off, lay out, lead time, life cycle, life span, life style,
life time, light bulb, light headed, light headedness, light weight, line up, live stream, lock down, lock up,
log in, log off, log on, log out, long standing, long time, look back, look out, look up, lunch time, mail box,
main frame, main stream, make up, man power, mark down, mark up, market place, master card, mean time,
mean while, meet up, mile stone, mind set, mock up, motor way, mouse pad, name space, nation wide, net work,
news letter, news paper, night time, note book, off board, off line, off load, off set, off shore, off site,
on board, on boarding, on going, on line, on premise, on shore, on site, on to, open source, out bound,
out break, out come, out flow, out line, out look, out patient, out perform, out put, out reach, out side,
out source, out standing, over due, over flow, over haul, over head, over lap, over load, over night, over seas,
over sight, over view, over weight, pain killer, paper work, pass code, pass through, pass word, pay back,
pay check, pay day, pay down, pay load, pay off, pay out, pay roll, pay slip, pay wall, per cent, phase out,
pick up, pipe line, place holder, play back, play book, play list, plug in, policy holder, policy maker, pop up,
post code, power point, power train, press release, price point, print out, pull back, push back, rail road,
rail way, ramp up, read out, real time, ride share, ring tone, road block, road map, road show, roll back,
roll out, roll over, roll up, room mate, run down, run off, run rate, run time, run way, safe guard, sales force,
sales person, sales people, sand box, scale up, score card, screen share, screen shot, seat belt, sell off,
sell through, set back, set up, share holder, shop floor, short cut, short fall, short list, show case,
show room, shut down, shut off, side bar, side effect, side walk, sign in, sign off, sign up, skill set,
skin care, slide deck, slide show, slow down, smart phone, smart watch, snap shot, soft ware, some body,
some how, some thing, some what, some where, speaker phone, spin off, spin out, spot light, spread sheet,
stake holder, stand alone, stand by, stand out, stand point, stand up, start up, state wide, step down, step up,
stock holder, stomach ache, store front, story line, straight away, straight forward, stream line, sun screen,
switch over, tail wind, take away, take off, take out, take over, take up, task force, tax payer, team mate,
team work, text book, text box, through out, through put, thumb nail, time frame, time line, time out,
time scale, time sheet, time slot, time stamp, time table, time zone, tool bar, tool box, tool chain, tool kit,
tool set, tooth ache, tooth brush, top line, top up, touch pad, touch point, touch screen, town hall, track pad,
trade mark, trade off, trade show, trouble shoot, turn around, turn key, turn out, turn over, under go,
under lying, under perform, under way, under weight, up coming, up date, up front, up grade, up keep, up lift,
up load, up sell, up side, up stairs, up stream, up take, up tick, up time, up turn, use case, user base,
user name, video game, view point, voice mail, voice over, wait list, walk through, ware house, warm up,
waste water, watch list, water fall, wave length, web cam, web cast, web hook, web page, web site, week day,
week end, well being, wheel chair, white board, white list, white paper, white space, whole sale, wi fi,
wide spread, wild card, wild fire, wind down, wire frame, wire line, work around, work book, work day, work flow,
work force, work group, work load, work out, work place, work sheet, work shop, work space, work station,
work stream, work week, world wide, wrap up, write down, write off, write up, year end, zip code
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

IRREGULAR = {"allright": "alright"}


def closed_up(parts: list[str]) -> str:
    """The parts as one word, or nothing if that would be a different word."""
    word = "".join(parts)
    return "" if parts[0] in PREFIXES and word in DISTINCT else IRREGULAR.get(word, word)
