"""The words by which English is told, kept apart so that English text loads no other language's."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FUNCTION_WORDS = _words("""
    the and of to is are was were that this it you we they he she with for have has had be been not but
    what which would will can my your our his her their there from
""")

COMMON = FUNCTION_WORDS | _words("""
    a i in on at as an or if so no do by me us up am go oh ok um uh hi yes yeah okay him them its these
    those who whom whose when where why how than then now here out off into over under about after before
    again all any some each every both few more most much many other another such only own same very just
    also too even still ever never always because while until through between against without down back
    away well does did done doing being having could should shall may might must i'm i've i'll i'd it's
    that's there's what's let's he's she's we're we've we'll you're you've they're don't doesn't didn't
    can't won't isn't wasn't aren't couldn't wouldn't get gets got going gonna went gone come came make
    made take took give gave know knew think thought say says said see saw seen look looking want need
    like mean tell told ask find found use used work try keep let put feel seem leave left help show hear
    play run move live bring turn start stop open close call send set read write add check change cancel
    remind book order buy pay wait meet talk speak please thank thanks hello sorry sure right good great
    new old little big long high next last first second third one two three four five six seven eight nine
    ten eleven twelve twenty thirty forty fifty hundred thousand million percent point time times year
    years day days week month today tomorrow yesterday tonight morning night minutes hours people man men
    woman thing things something anything nothing way world life home house room door light lights water
    music song weather alarm timer volume phone number name money business company quarter question
    meeting part place end lot bit kind really actually maybe quite upon
""")

BORROWED = _words("""
    de la las los el le les del della di da das dos du des van von der den ter en al lo san con sin son
    hay pain chat pour plus par pas per pro non via ma pa met net pie sea sit ton war hat die bin gut er
    im ha ho mi mu na ne os si ta ya yo ai ci ba com cent fire dove come fare era ago alt bad bar ben bet
    dam dan dare dig gore hen jest min mine mod nod nor om op pod pot sale same sang sat sig skin tag till
    tin var vas vat vie ah eh ed car dime once red mal mil nay bien merci ciao
""")
"""Common words of other languages that turn up in English too, as its own words or in names."""

LOANS = _words("café résumé naïve fiancé fiancée cliché déjà jalapeño piñata crème brûlée sauté entrée façade")
