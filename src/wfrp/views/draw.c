/* The map with the fighters on it, in characters and as SVG. */
#include <stdio.h>

#include "text/terminal.h"
#include "text/xml.h"
#include "wfrp/ground/map/map.h"
#include "wfrp/views/views.h"

enum { CELL = 32, LEGEND_LINE = 18, LEGEND_WIDTH = 320, TEXT_COLUMNS = 78 };

/* Colour alone tells two sides apart well enough, but not more. */
static bool names_sides(const Context *cx)
{
    return cx->setup->side_count > 2;
}

typedef struct Token {
    char text[5];
} Token;

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* "G2" for Goblin 2, and "Ro" for Roadwarden. */
static Token token_for(const char *name)
{
    Token token = {""};
    size_t stem = strlen(name);
    while (stem > 0 && name[stem - 1] >= '0' && name[stem - 1] <= '9')
        stem--;
    size_t digits = strlen(name + stem) <= 2 ? strlen(name + stem) : 0;
    size_t length = 0;
    for (const char *at = name; *at && length < (digits ? 1 : 2); at++)
        if (is_letter(*at))
            token.text[length++] = *at;
    memcpy(token.text + length, name + stem, length ? digits : 0);
    return token;
}

/* Where two would be alike, the later is known by his number in the list. Gives the widest. */
static int make_tokens(const Context *cx, Token *tokens)
{
    int widest = 2;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        tokens[who] = token_for(name_of(cx, who));
        bool is_taken = !*tokens[who].text;
        for (int other = 0; other < who; other++)
            is_taken = is_taken || strcmp(tokens[other].text, tokens[who].text) == 0;
        if (is_taken)
            (void)snprintf(tokens[who].text, sizeof tokens[who].text, "@%d", (uint8_t)(who + 1));
        widest = most(widest, (int)strlen(tokens[who].text));
    }
    return widest;
}

char wfrp_mark_of(const Context *cx, int x, int y)
{
    const Square *square = &map_of(cx)->squares[square_at(map_of(cx), x, y)];
    if (is_thicket(map_of(cx), square_at(map_of(cx), x, y)))
        return THICKET;
    return (char)(square->height ? '0' + square->height : wfrp_ground_marks[square->ground]);
}

static void draw_row(const Context *cx, const Token *tokens, int y, int width, Text *out)
{
    const Map *map = map_of(cx);
    text_format(out, STYLE_DIM "%3d" STYLE_PLAIN, y);
    for (int x = 1; x <= map->width; x++) {
        int who = occupants(cx)[square_at(map, x, y)] - 1;
        if (who == NOBODY)
            text_format(out, "%*c", width, wfrp_mark_of(cx, x, y));
        else
            text_format(out, "%s%*s" STYLE_PLAIN, side_style(warrior_of(cx, who)->side), width,
                        tokens[who].text);
    }
    text_add_char(out, '\n');
}

static void draw_legend(const Context *cx, const Token *tokens, Text *out)
{
    Text legend = {.arena = out->arena};
    int last_side = NOBODY;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        int side = warrior_of(cx, who)->side;
        if (!in_play(fighter(cx, who)))
            continue;
        if (names_sides(cx) && side != last_side)
            text_format(&legend, "%s%s%s" STYLE_PLAIN ": ", legend.length ? "; " : "",
                        side_style(side), cx->setup->sides[side].name);
        else if (legend.length)
            text_add(&legend, ", ");
        text_format(&legend, "%s=%s", tokens[who].text, name_of(cx, who));
        last_side = side;
    }
    text_wrap(out, text_string(&legend), 0, TEXT_COLUMNS);
}

static void draw_map(const Context *cx, Text *out)
{
    Token tokens[MAX_FIGHTERS];
    int width = make_tokens(cx, tokens) + 1;
    text_add(out, STYLE_DIM "   ");
    for (int x = 1; x <= map_of(cx)->width; x++)
        text_format(out, "%*s", width, wfrp_square_name(x, 0).text);
    text_add(out, STYLE_PLAIN "\n");
    for (int y = 1; y <= map_of(cx)->height; y++)
        draw_row(cx, tokens, y, width, out);
    draw_legend(cx, tokens, out);
}

void wfrp_draw(const Context *cx, Text *out)
{
    if (!has_ground(cx))
        return;
    if (has_map(cx))
        draw_map(cx, out);
    else
        wfrp_describe_mind(cx, out);
    wfrp_describe_surroundings(cx, out);
}

static void svg_label(Text *out, int x, int y, const char *colour, const char *text)
{
    text_format(out, "<text x=\"%d\" y=\"%d\" fill=\"%s\">%s</text>\n", x * CELL + CELL / 2,
                y * CELL + CELL / 2 + 4, colour, text);
}

/* Open ground has its colour only where it is raised. */
static const struct {
    const char *fill, *name;
} GROUNDS[] = {[WALL] = {"#4a4540", "wall"},
               [OPEN] = {"#d9c9a3", "raised"},
               [DIFFICULT] = {"#b9cf9f", "difficult"},
               [GAP] = {"#7f9fc4", "gap"}};

static void svg_square(Text *out, int x, int y, int size, int ground)
{
    text_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", x, y,
                size, size, GROUNDS[ground].fill);
}

static void svg_key(Text *out, int y)
{
    enum { SWATCH = 12, APART = 76 };
    for (int ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        int x = CELL + ground * APART;
        svg_square(out, x, y - SWATCH + 1, SWATCH, ground);
        text_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"start\" fill=\"#666\">%s</text>\n",
                    x + SWATCH + 4, y, GROUNDS[ground].name);
    }
}

static void svg_ground(const Context *cx, Text *out)
{
    const Map *map = map_of(cx);
    text_format(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#f4efe3\"/>\n",
                CELL, CELL, map->width * CELL, map->height * CELL);
    for (int y = 1; y <= map->height; y++) {
        svg_label(out, 0, y, "#666", arena_format(out->arena, "%d", y));
        for (int x = 1; x <= map->width; x++) {
            const Square *square = &map->squares[square_at(map, x, y)];
            if (square->ground != OPEN || square->height)
                svg_square(out, x * CELL, y * CELL, CELL, square->ground);
            if (is_thicket(map, square_at(map, x, y)))
                svg_label(out, x, y, "#3f5a2a", "+");
            if (square->height)
                svg_label(out, x, y, "#7a6a45", arena_format(out->arena, "%d", square->height));
        }
    }
    for (int x = 1; x <= map->width; x++)
        svg_label(out, x, 0, "#666", wfrp_square_name(x, 0).text);
    text_add(out, "<path stroke=\"#0003\" fill=\"none\" d=\"");
    for (int x = 1; x <= map->width + 1; x++)
        text_format(out, "M%d %dv%d", x * CELL, CELL, map->height * CELL);
    for (int y = 1; y <= map->height + 1; y++)
        text_format(out, "M%d %dh%d", CELL, y * CELL, map->width * CELL);
    text_add(out, "\"/>\n");
}

static void svg_fighter(const Context *cx, int who, const Token *token, int legend_y, Text *out)
{
    const FighterState *him = fighter(cx, who);
    const char *colour = side_colour(warrior_of(cx, who)->side);
    text_format(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"%s/>\n",
                him->x * CELL + CELL / 2, him->y * CELL + CELL / 2, CELL / 2 - 2, colour,
                fight_of(cx)->actor == who + 1 ? " stroke=\"#f0b429\" stroke-width=\"3\"" : "");
    svg_label(out, him->x, him->y, "#fff", token->text);
    text_format(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"start\" fill=\"%s\">%s: ", CELL,
                legend_y, colour, token->text);
    text_add_xml(out, name_of(cx, who));
    if (names_sides(cx))
        text_add_xml(out, arena_format(out->arena, " (%s)", side_of(cx, who)->name));
    text_add(out, "</text>\n");
}

void wfrp_draw_svg(const Context *cx, Text *out)
{
    if (!has_map(cx))
        return;
    Token tokens[MAX_FIGHTERS];
    (void)make_tokens(cx, tokens);
    int legend_y = (map_of(cx)->height + 1) * CELL + LEGEND_LINE / 2;
    int width = most((map_of(cx)->width + 2) * CELL, LEGEND_WIDTH);
    int height = legend_y + (headcounts(cx)->friends + headcounts(cx)->foes + 2) * LEGEND_LINE;
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 "
                "0 %d %d\" "
                "font-family=\"sans-serif\" font-size=\"13\" text-anchor=\"middle\">\n<rect "
                "width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
                width, height, width, height);
    svg_ground(cx, out);
    svg_key(out, legend_y += LEGEND_LINE);
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (in_play(fighter(cx, who)))
            svg_fighter(cx, who, &tokens[who], legend_y += LEGEND_LINE, out);
    text_add(out, "</svg>\n");
}
