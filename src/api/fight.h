/* From a command's file to a refereed fight, and back. */
#ifndef API_FIGHT_H
#define API_FIGHT_H

#include "api/command.h"
#include "engine/position.h"
#include "referee/record.h"

/* Whether the file says that it is a fight, however damaged the rest of it may be. */
bool is_fight_file(Source source);

/*
 * Where the fight in this file stands, under any --rules and --set. It holds the dice that have
 * fallen and never the fight's seed, so nothing that starts from it can see the coming ones.
 */
bool load_position(Call *call, Source source, Position *position);
bool take_position(Call *call, const Fight *fight, Position *position);

/* The rest is for the referee's own commands. */

#define OPTION_DICE                                                              \
    {                                                                            \
        "dice", "DICE", "your own: 34,7 in order, or hit=34,NAME.parry=12", true \
    }
#define OPTION_ASK                                                \
    {                                                             \
        "ask", NULL, "roll nothing, and wait for each die", false \
    }
#define OPTION_PHYSICAL                                                     \
    {                                                                       \
        "physical", NULL, "Mordheim rosters meet as real miniatures", false \
    }
#define OPTION_RECOVER                                                         \
    {                                                                          \
        "recover", NULL, "use the whole part of a file with a torn end", false \
    }

#define OPTION_AT                                                                       \
    {                                                                                   \
        "at", "REVISION", "refuse if the fight has moved on since that revision", false \
    }

typedef struct FightFile {
    Record record;
    Fight *fight;
    int scenario_line;
} FightFile;

bool open_record(Call *call, Source source, FightFile *file);

/* Sets the fight to where its record stands. It waits for what it waited for, and rolls nothing. */
bool load_fight(Call *call, FightFile *file);

/* Both of those, for the command's first argument. */
bool open_fight(Call *call, bool to_change, FightFile *file);

Fight *fight_of_scenario(Call *call, Source source);
Fight *fight_of_rosters(Call *call); /* all of its arguments, with --team and --physical */
bool expect_no_physical(Call *call);
bool take_dice_options(Call *call, Fight *fight);

/* Writes the lines that were added, if any. */
bool save_record(Call *call, const Record *record);

/* Warns where --seed was given for a fight that has its own. */
void warn_of_idle_seed(Call *call);

/* All that `show --json` gives. A fight that is not saved has no lines in its record. */
Node *file_view(const FightFile *file);

/* Leaves these events and how the fight now stands as the command's result, and gives its view. */
Node *leave_news(Call *call, const FightFile *file, Node *events);

/* `fray undo` and `fray redo`. */
bool step_through_history(Call *call, bool (*step)(Record *record));

#endif
