/* The part of `fray advise` that looks beyond the battle. */
#ifndef API_CAMPAIGN_ADVICE_H
#define API_CAMPAIGN_ADVICE_H

#include "api/fight.h"
#include "odds/advice/advice.h"

/* For a fight whose post-battle sequence has a question open. */
bool advise_between_battles(Call *call, const Fight *fight, const OddsOptions *options);

/* Where the side that is asked could give up, adds what fighting on risks to the result. */
bool add_stakes(Call *call, const Advice *advice, const OddsOptions *options);

#endif
