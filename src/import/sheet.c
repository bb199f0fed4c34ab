/* A spreadsheet saved as CSV or TSV: any title rows, a header, then a fighter to each row. */
#include "import/armour_points.h"
#include "import/fields.h"
#include "import/labels.h"
#include "import/markup.h"
#include "import/readers.h"

enum { MOST_ROWS_ABOVE = 100, LONGEST_HEADER = 10000 };

typedef struct Column {
    const char *heading;
    int characteristic;
    Topic field;
    const char *location;
    bool is_warned_of;
} Column;

typedef struct Sheet {
    const Language *language;
    const char *other_edition;
    Column columns[MAX_COLUMNS];
    int count;
    int hero; /* as the last heading between the rows said: 1, 0, or -1 for none */
    bool has_count;
    Node *entry;
    const char *column; /* what the user sees one as: a "row", in a turned sheet */
} Sheet;

static Column column_headed(const Language *language, const char *heading, const Key *key)
{
    Column column = {heading, characteristic_in(language, key), NO_FIELD, NULL};
    if (column.characteristic != NOT_A_CHARACTERISTIC)
        return column;
    column.field =
        *heading == '#' && heading[strspn(heading, "#")] == '\0' ? FIELD_COUNT : field_named(key);
    bool is_wfrp = language->layout == &WFRP_LAYOUT;
    Key whole = key_of(heading, strlen(heading));
    for (Token word = first_token(whole.text, 0); is_wfrp && word.kind != TOKEN_END;
         word = next_token(&word))
        column.location = column.location != NULL ? column.location : location_named(&word.key);
    return column;
}

static bool take_header(Sheet *sheet, const Csv *row)
{
    Key keys[MAX_COLUMNS];
    bool has_weapon_skill = false;
    for (int i = 0; i < row->count; i++) {
        keys[i] = key_of(row->cells[i], strcspn(row->cells[i], "(["));
        has_weapon_skill = has_weapon_skill || is_weapon_skill(&keys[i]);
    }
    int known = 0;
    const Language *language = has_weapon_skill ? language_of(keys, row->count, &known) : NULL;
    if (known < FEWEST_CHARACTERISTICS)
        return false;
    sheet->language = language;
    sheet->other_edition = other_edition(keys, row->count);
    sheet->count = row->count;
    for (int i = 0; i < row->count; i++)
        sheet->columns[i] = column_headed(language, row->cells[i], &keys[i]);
    return true;
}

/* With tabs or bars it may be a table out of a page, with its names and lists on other lines. */
static bool is_whole_sheet(const Sheet *sheet, const char *text, char separator)
{
    bool has_wounds = sheet->language->layout != &WFRP_LAYOUT, has_fields = false,
         has_others = false;
    for (int i = 0; i < sheet->count; i++) {
        const Column *column = &sheet->columns[i];
        has_wounds = has_wounds || column->characteristic == WFRP_W;
        has_others = has_others || column->characteristic < 0;
        has_fields =
            has_fields || (column->field != NO_FIELD && !text_is(column->heading, "profile"));
    }
    bool is_typed = separator == '\t' || separator == '|';
    return has_wounds && has_others && (!is_typed || (has_fields && !has_labelled_lines(text)));
}

char sheet_separator(Arena *arena, const char *text)
{
    Sheet sheet;
    const char *at = text;
    for (int row = 0; row < MOST_ROWS_ABOVE && *at != '\0'; row++) {
        size_t length = strcspn(at, "\n");
        for (const char *separator = "\t;,|"; *separator != '\0' && length < LONGEST_HEADER;
             separator++) {
            Text copy = {.arena = arena};
            text_add_n(&copy, at, memchr(at, *separator, length) != NULL ? length : 0);
            Csv csv = {.at = copy.bytes, .separator = *separator};
            if (copy.length > 0 && csv_next_row(&csv) && take_header(&sheet, &csv))
                return *(is_whole_sheet(&sheet, text, *separator) ? separator : "");
        }
        at += length + (at[length] == '\n');
    }
    return '\0';
}

static bool check_header(Roster *roster, Sheet *sheet, int line)
{
    if (sheet->other_edition != NULL)
        return bad_line(roster->report, roster->file, line, "%s", sheet->other_edition);
    if (roster->language != NULL && roster->language->layout != sheet->language->layout)
        return bad_line(roster->report, roster->file, line,
                        "this header is of another game than the one above");
    roster->language = sheet->language;
    bool seen[MOST_CHARACTERISTICS] = {false}, has_name = false;
    for (int i = 0; i < sheet->count; i++) {
        Column *column = &sheet->columns[i];
        if (column->characteristic >= 0 && seen[column->characteristic])
            return bad_line(roster->report, roster->file, line,
                            "two %ss are headed \"%s\": keep one", sheet->column, column->heading);
        if (column->characteristic >= 0)
            seen[column->characteristic] = true;
        if (column->field == FIELD_NAME && has_name)
            column->field = FIELD_TYPE;
        sheet->has_count = (i > 0 && sheet->has_count) || column->field == FIELD_COUNT;
        has_name = has_name || column->field == FIELD_NAME;
    }
    return true;
}

static const char *cell_of(const Csv *row, int column)
{
    return column < row->count ? row->cells[column] : "";
}

static bool is_unknown(const Column *column)
{
    return column->characteristic < 0 && column->field == NO_FIELD && column->location == NULL;
}

/* The column of his name; or else of his type, or the first of words that has no known heading. */
static int name_column(const Sheet *sheet, const Csv *row)
{
    int best = -1, best_rank = 0;
    for (int i = 0; i < sheet->count && i < row->count; i++) {
        const Column *column = &sheet->columns[i];
        int rank = column->field == FIELD_NAME   ? 3
                   : column->field == FIELD_TYPE ? 2
                                                 : is_unknown(column);
        if (rank > best_rank && *row->cells[i] != '\0' &&
            (rank == 3 || value_of(row->cells[i]).kind == TOKEN_WORD)) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static bool add_cells(Roster *roster, Sheet *sheet, const Csv *row, int named)
{
    Text points = {.arena = roster->arena};
    for (int i = 0; i < row->count; i++) {
        Column *column = &sheet->columns[i];
        const char *cell = row->cells[i];
        if (*cell == '\0' || (i == named && column->field != FIELD_TYPE))
            continue;
        if (column->location != NULL)
            text_format(&points, "%s %s, ", column->location, cell);
        else if (!add_field(roster, sheet->entry, column->field, cell, row->row_line))
            return false;
        if (column->location != NULL && value_of(cell).kind == TOKEN_WORD)
            return bad_line(roster->report, roster->file, row->row_line,
                            "%s must be a number of armour points, not \"%.40s\"", column->heading,
                            cell);
        if (is_unknown(column))
            leave_unread(roster, sheet->entry, column->heading, cell);
        if (is_unknown(column) && !column->is_warned_of) {
            warn_line(roster->report, roster->file, row->row_line,
                      "%s %d, \"%.40s\", is not one that Fray reads", sheet->column, i + 1,
                      column->heading);
            column->is_warned_of = true;
        }
    }
    return points.length == 0 ||
           set_armour_points(roster, sheet->entry, text_string(&points), row->row_line);
}

static bool take_section(Sheet *sheet, const char *cell)
{
    bool is_heroes = text_is(cell, "heroes|heros|hired swords");
    if (!is_heroes && !text_is(cell, "henchmen|hommes de main"))
        return false;
    sheet->hero = is_heroes;
    return true;
}

static const char *words_of(Arena *arena, const Csv *row)
{
    Text words = {.arena = arena};
    for (int i = 0; i < row->count; i++)
        text_format(&words, "%s ", row->cells[i]);
    return text_string(&words);
}

/* A heading such as "Henchmen", a note, or more gear for the fighter above. */
static bool read_row_without_profile(Roster *roster, Sheet *sheet, const Csv *row, int named)
{
    int first = 0;
    bool has_lists = false, has_values = false;
    while (*row->cells[first] == '\0')
        first++;
    for (int i = 0; i < row->count && i < sheet->count; i++) {
        has_lists = has_lists || (is_list_field(sheet->columns[i].field) && *row->cells[i] != '\0');
        has_values =
            has_values || (sheet->columns[i].characteristic >= 0 && *row->cells[i] != '\0');
    }
    if (take_section(sheet, row->cells[first]))
        return true;
    if (has_lists && named < 0 && !has_values && sheet->entry != NULL && row->count <= sheet->count)
        return add_cells(roster, sheet, row, named);
    leave_unread(roster, NULL, NULL, words_of(roster->arena, row));
    warn_line(roster->report, roster->file, row->row_line,
              "the row \"%.40s\" has no profile, and is left out",
              row->cells[named >= 0 ? named : first]);
    return true;
}

/* After a fighter's values, such a word is only one of his cells. */
static bool is_total(const Sheet *sheet, const Csv *row)
{
    for (int i = 0; i < row->count; i++) {
        if (text_is(row->cells[i],
                    "total|totals|sum|grand total|subtotal|average|razem|suma|totale"))
            return true;
        if (i < sheet->count && sheet->columns[i].characteristic >= 0 && *row->cells[i] != '\0')
            break;
    }
    return false;
}

static bool may_be_empty(const Layout *layout, int index)
{
    return layout == &WFRP_LAYOUT ? index > WFRP_W && index != WFRP_M : index == MORDHEIM_SAVE;
}

static bool read_row(Roster *roster, Sheet *sheet, const Csv *row)
{
    const Layout *layout = sheet->language->layout;
    Profile profile = {0};
    const char *empty = NULL;
    int given = 0, named = name_column(sheet, row);
    for (int i = 0; i < sheet->count; i++) {
        int index = sheet->columns[i].characteristic;
        if (index < 0)
            continue;
        profile.values[index] = value_of(cell_of(row, i));
        given += is_value(&profile.values[index]) && profile.values[index].kind != TOKEN_DASH;
        if (profile.values[index].kind == TOKEN_END && !may_be_empty(layout, index) &&
            empty == NULL)
            empty = layout->names[index];
    }
    if (given == 0)
        return read_row_without_profile(roster, sheet, row, named);
    if (row->count > sheet->count)
        return bad_line(
            roster->report, roster->file, row->row_line,
            "this row has %d cells, and the header %d: put quotes round a cell with \"%c\" in it",
            row->count, sheet->count, row->separator);
    const char *name = named >= 0 ? row->cells[named] : "";
    sheet->entry = (sheet->has_count ? add_entry : add_counted_entry)(roster, name, row->row_line);
    if (sheet->entry == NULL || !set_profile(roster, sheet->entry, &profile))
        return false;
    if (empty != NULL)
        return bad_input(roster->report, sheet->entry,
                         "%s: the cell for %s is empty; write a dash for none", name, empty);
    if (sheet->hero >= 0 && layout == &MORDHEIM_LAYOUT)
        set_hero(roster, sheet->entry, sheet->hero == 1);
    return add_cells(roster, sheet, row, named);
}

static bool try_row(Roster *roster, Sheet *sheet, const Csv *row)
{
    Attempt attempt = attempt_begin(roster);
    return attempt_end(roster, &attempt, read_row(roster, sheet, row));
}

static bool take_row(Roster *roster, Sheet *sheet, const Csv *row)
{
    if (row->fault != NULL)
        return bad_line(roster->report, roster->file, row->row_line, "%s", row->fault);
    if (take_header(sheet, row))
        return check_header(roster, sheet, row->row_line);
    if (sheet->language != NULL)
        return row->count == 0 || is_total(sheet, row) || try_row(roster, sheet, row);
    take_section(sheet, cell_of(row, 0));
    const char *above = words_of(roster->arena, row);
    if (has_word(above, "rule|rules|regles"))
        leave_unread(roster, NULL, NULL, above);
    return true;
}

bool read_sheet(Roster *roster, const char *text, char separator)
{
    Text copy = {.arena = roster->arena};
    text_add(&copy, separator == '|' ? without_markup(roster->arena, text) : text);
    Sheet sheet = {.hero = -1, .column = "column"};
    Csv row = {.at = copy.bytes, .separator = separator, .line = 1};
    while (copy.length > 0 && csv_next_row(&row))
        if (!take_row(roster, &sheet, &row))
            return false;
    return true;
}

bool read_turned_sheet(Roster *roster, TurnedSheet turned)
{
    Sheet sheet = {.hero = -1, .column = "row"};
    for (int i = 0; i < turned.count; i++)
        if (!take_row(roster, &sheet, &turned.rows[i]))
            return false;
    return true;
}
