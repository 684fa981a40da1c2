"""Words whose capital says little, and names that a dictionary does not set apart from common words."""

NOT_NAMES = frozenset(
    """i okay oh god mister missus miss ms doctor professor sir madam dame lord lady saint senator governor judge
    captain sergeant president vice chief executive officer officers financial operating operations technology
    chairman chairwoman chair director directors manager senior junior secretary treasurer counsel head board
    investor investors relations operator analyst conference call earnings quarter fiscal form slide slides page
    section chapter figure table exhibit appendix article phase room suite floor gate unit part step level version
    annual report press release company company's street avenue road boulevard lane drive mom mum dad internet
    english spanish french german italian chinese japanese korean russian arabic portuguese dutch greek latin
    american americans british european asian african canadian mexican indian australian irish scottish swiss
    the a an and or of for in on at to by with but so yes yeah no not we you he she it they this that there what
    ceo cfo coo cto cio cmo vp svp evp hr pr it ir qa ui ux ai ml id tv pc pdf url api sdk cpu gpu ram usb sql vpn
    faq asap fyi eta kpi kpis roi roe okr okrs sla nda crm erp saas mvp gaap ebitda ebit eps capex opex ipo yoy
    gdp cagr arr mrr oem oems llc incorporated limited mri ct ecg ekg icu er gp dna rna bmi iv hiv adhd copd uti
    pin atm sim sms gps dvd vat apr phd mba am pm wi fi wifi vs ppe esg non
    hey hi hello yep yup thanks thank please sorry well just good morning afternoon evening right great sure
    now""".split()
)

NAMES = frozenset(
    """aaron abigail adam adrian ahmed aisha alan albert alex alexander alexandra alexis ali alice alicia alison
    allison amanda amelia amir amy ana andre andrea andrew andy angela angie ann anna anne annie anthony antonio
    arthur ashley audrey barbara barry beatrice becky ben benjamin bernard beth betty beverly bobby bonnie brad
    bradley brandon brenda brendan brett brian bridget bruce bruno bryan caleb cameron carl carla carlos carmen
    caroline carolyn carrie casey catherine cathy charles charlie charlotte chloe chris christina christine
    christopher cindy claire clara claudia colin connor craig cynthia dan dana daniel danielle danny darren dave
    david debbie deborah denise dennis derek diana diane diego dominic donald donna doris dorothy doug douglas
    dylan eddie edward eileen elaine eleanor elena eli elijah elizabeth ella ellen emily emma eric erica erin
    ethan eugene eva evan evelyn fatima felix fernando fiona frances francis fred gabriel gary gavin george gerald
    gina glenn gloria gordon graham greg gregory hannah harold harry hassan helen henry howard hugh hugo ian
    irene isaac isabel isabella ivan jackie jacob jake james jamie jane janet jared jason javier jeff jeffrey
    jennifer jenny jeremy jerry jesse jessica jill jim jimmy joan joanna joe joel john johnny jon jonathan jordan
    jorge jose joseph josh joshua joyce juan judith judy julia julian julie justin karen karl kate katherine
    kathy katie keith kelly ken kenneth kevin kim kyle larry laura lauren lawrence leah lee leo leon leonard
    leslie liam linda lisa liz logan louis louise lucas lucy luis luke lydia lynn maggie marco marcus margaret
    maria marie marilyn mario martha martin mary matt matthew maya megan melanie melissa mia michael michelle
    miguel mike mohammed molly monica muhammad nancy naomi natalie nathan neil nicholas nicole nina noah nora
    oliver olivia omar oscar owen pablo pamela patricia patrick paul paula pedro pete peter phil philip rachel
    ralph raymond rebecca ricardo richard rick rita robert roger ron ronald rosa ross roy russell ruth ryan sally
    sam samantha samuel sandra sara sarah scott sean sharon sheila shirley simon sofia sophia sophie stanley
    stella stephanie stephen steve steven stuart susan sylvia tara ted teresa terry theresa thomas tim timothy tina
    todd tom tommy tony tracy travis trevor tyler valerie vanessa veronica vincent vivian walter wayne wendy
    william zach zoe
    adams anderson bennett campbell chen clark collins davis edwards evans garcia gonzalez harris hernandez jackson
    johnson jones khan lewis lopez martinez mitchell moore morgan morris murphy nelson nguyen patel phillips
    roberts robinson rodriguez rogers singh smith stewart sullivan taylor thompson wang watson williams wilson
    aristotle darwin einstein freud galileo kant marx mozart napoleon newton plato shakespeare socrates
    africa america amsterdam arizona asia atlanta austin australia austria barcelona beijing belgium berlin
    boston brazil britain california canada chicago china colorado dallas delhi denmark denver detroit dubai
    dublin edinburgh egypt england europe finland florida france georgia germany glasgow greece houston india
    indonesia ireland israel italy japan kenya korea leeds lisbon liverpool london madrid manchester melbourne
    mexico miami michigan milan moscow mumbai munich nigeria norway ohio oregon oxford paris poland portland
    portugal rome russia scotland seattle singapore spain sweden switzerland sydney texas tokyo toronto ukraine
    vancouver vienna vietnam virginia washington
    adobe amazon boeing cisco disney facebook google honda intel microsoft netflix nike nokia pfizer samsung sony
    starbucks tesla toyota uber verizon walmart""".split()
)

ALSO_WORDS = frozenset(
    """apple art bill bob carol chase chip dawn dean don drew excel faith ford frank grace grant heather holly hope
    jack joy lily mark max nick oracle pat ray rich rob robin rose ruby shell slack stripe sue target teams turkey
    victor will zoom april june""".split()
)
"""At the start of a sentence, these are names only before one of `VERBS`, a comma or another name."""

VERBS = frozenset(
    """is was has had will would can could should does did and from said says asked asks told thinks thought wants
    wanted sent called joined mentioned signed needs owns leads runs works approved agreed announced
    went came took made gave left got met spoke wrote knows likes""".split()
)

ROLES = frozenset(
    """speaker spk unknown agent customer caller client patient clinician nurse interviewer interviewee host guest
    moderator participant teacher student lecturer man woman male female voice user me them all narrator""".split()
)
"""Speaker labels that are no names."""
