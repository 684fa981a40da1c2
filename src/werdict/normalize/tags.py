"""Sound tags such as `[laughter]`, which are not speech."""

import re

from werdict.normalize.rules import Found

MOST_ABSORBED = 3
"""The hypothesis words that one `[inaudible]` in the reference may stand for."""

UNHEARD = frozenset(
    """inaudible unintelligible indistinct indiscernible incomprehensible unclear unin crosstalk
    ininteligible ininteligível inaudível incompréhensible unverständlich unv 听不清 聞き取れない""".split()
)
SOUNDS = UNHEARD | frozenset(
    """laughter laugh laughs laughing chuckle chuckles chuckling giggle giggles giggling applause applauds
    applauding clapping claps cheering cheers music noise noises cough coughs coughing sigh sighs sighing
    sneeze sneezes sneezing sniff sniffs sniffles sniffling breath breathes breathing inhales exhales gasps
    gasping groans groaning grunts yawns yawning throat silence pause pauses static beep beeps beeping ringing
    rings buzzing buzzes typing rustling chatter murmurs murmuring mumbles mumbling whispers whispering crying
    cries sobs sobbing screams screaming humming hums singing whistling whistles barks barking knocking knocks
    slams footsteps scoffs stammers stutters interruption overlap overlapping affirmative unk sic phonetic ph
    redacted bleep foreign vocalized
    risas risa aplausos música ruido tos silencio suspiro risos ruído tosse silêncio
    lachen lacht gelächter applaus beifall musik geräusch husten hustet stille räuspern seufzt
    rires rire applaudissements musique bruit toux soupir
    смех аплодисменты музыка шум 笑 笑声 掌声 音乐 鼓掌 拍手 音楽 笑い 웃음 박수 음악""".split()
)
# These may stand beside a sound, as in "(audience laughing)".
SOUND_COMPANY = frozenset(
    """audience crowd all both everyone background door phone telephone bell dog baby keyboard paper papers long
    short brief loud loudly soft softly gentle upbeat dramatic light heavy heavily deep deeply nervous nervously
    clears clearing playing plays continues fades stops speaking speaks speech language in and his her blank
    audio cross talk talking voices""".split()
)
# Square brackets with one of these hold an editor's words, not a sound.
_SPEECH = frozenset("not no never the a an is are was were we i you it that this to of for".split())
_TWO_WORD_SOUNDS = {("cross", "talk"): "crosstalk", ("blank", "audio"): "silence"}

_TAG = re.compile(
    r"\[\[?([^\[\]]{1,80})\]\]?|<(/?[^\W\d][^<>]{0,60})>|\(+([^()]{1,60})\)+|\{([^{}]{1,60})\}|\*([^*]{1,60})\*|【([^【】]{1,40})】"
)
# Whisper's own, such as <|endoftext|> and <|0.00|>.
_CONTROL_TOKEN = re.compile(r"<\|[\w.]{1,30}\|>")
_TIME = re.compile(r"\d+(?::\d\d)+(?:[.,]\d+)?")
_WORD = re.compile(r"[^\W_]+")
_ABSORBER = "(|* " * MOST_ABSORBED + ")" * MOST_ABSORBED

OPENERS = "[<({*【"


def read_tag(text: str, at: int) -> Found | None:
    """The tag that opens at `at`, if it is one."""
    if token := _CONTROL_TOKEN.match(text, at):
        return "", token.end()
    found = _TAG.match(text, at)
    if found is None:
        return None
    content = found[found.lastindex or 0]
    words = _WORD.findall(_TIME.sub("", content).casefold())
    if tuple(words) in _TWO_WORD_SOUNDS:
        words = [_TWO_WORD_SOUNDS[words[0], words[1]]]
    named = not SOUNDS.isdisjoint(words)
    if text[at] in "[<":
        brief = len(words) <= 4 if text[at] == "[" else " " not in content
        speech = not _SPEECH.isdisjoint(words) or any(word.isdigit() for word in words[:1])
        is_tag = named or (brief and not speech)
    else:
        is_tag = named and all(word in SOUNDS or word in SOUND_COMPANY for word in words)
    if not is_tag:
        return None
    return "" if UNHEARD.isdisjoint(words) else _ABSORBER, found.end()
