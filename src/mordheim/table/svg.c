/*
 * The table as a picture for a post, in hundredths of an inch. It uses no style sheet, script or
 * link, since forums strip them. A piece's shadow is longer, and its top lighter, the higher it is.
 */
#include "mordheim/table/draw.h"
#include "mordheim/table/places.h"
#include "text/terminal.h"
#include "text/xml.h"

enum { PICTURE_WIDTH = 860, TABLE_UNITS = 3600, MARGIN = 170, LINE = 95, GRID = 600 };

static const char PATTERNS[] =
    "<defs>\n"
    "<pattern id='boards' width='400' height='40' patternUnits='userSpaceOnUse'>"
    "<rect width='400' height='40' fill='#c9a36b'/>"
    "<path d='M0 0H400M130 0V40' stroke='#96713d' stroke-width='5'/></pattern>\n"
    "<pattern id='rubble' width='90' height='80' patternUnits='userSpaceOnUse'>"
    "<rect width='90' height='80' fill='#c4bb9c'/>"
    "<path d='M10 12l22-5 6 19-22 6zM52 44l24 4-8 22-18-8zM62 10l12 4-8 10zM16 56l12 2-6 12z' "
    "fill='#8f876c'/></pattern>\n"
    "</defs>\n";

static void add_rect(Text *out, Box box, const char *attributes)
{
    text_format(out, "<rect x='%d' y='%d' width='%d' height='%d' %s/>", box.x0, box.y0,
                box.x1 - box.x0, box.y1 - box.y0, attributes);
}

static void add_label(Text *out, int x, int y, int size, const char *attributes, const char *words)
{
    text_format(out, "<text x='%d' y='%d' font-size='%d' %s>", x, y, size, attributes);
    text_add_xml(out, words);
    text_add(out, "</text>");
}

static const char *inches(Arena *arena, int hundredths)
{
    Text text = {.arena = arena};
    text_add_hundredths(&text, hundredths);
    return arena_format(arena, "%s\xE2\x80\xB3", text_string(&text));
}

static void add_grid_line(Text *out, Box ends, int width)
{
    text_format(out,
                "<path d='M%d %dL%d %d' stroke='#4a4236' stroke-opacity='.16' stroke-width='%d'/>",
                ends.x0, ends.y0, ends.x1, ends.y1, width);
}

static void add_ground(Text *out, const Table *table, int longer)
{
    add_rect(out, (Box){0, 0, table->width, table->depth},
             "fill='#e4dcc5' stroke='#4a4236' stroke-width='10'");
    int every = longer < 2 * GRID ? ONE_INCH : GRID * (1 + longer / (12 * GRID + 1));
    int size = longer * 60 / TABLE_UNITS;
    for (int at = 0; at <= longer; at += every) {
        const char *number = arena_format(out->arena, "%d", at / ONE_INCH);
        if (at <= table->width) {
            add_grid_line(out, (Box){at, 0, at, table->depth}, size / 12);
            add_label(out, at, -size * 2 / 3, size, "text-anchor='middle' fill='#6b6150'", number);
        }
        if (at <= table->depth) {
            add_grid_line(out, (Box){0, at, table->width, at}, size / 12);
            add_label(out, -size / 2, at + size / 3, size, "text-anchor='end' fill='#6b6150'",
                      number);
        }
    }
    text_add_char(out, '\n');
}

static void add_ladder(Text *out, Box box)
{
    int left = (3 * box.x0 + box.x1) / 4;
    int right = (box.x0 + 3 * box.x1) / 4;
    text_format(out, "<path fill='none' stroke='#5c3b14' stroke-width='9' d='M%d %dV%dM%d %dV%d",
                left, box.y0, box.y1, right, box.y0, box.y1);
    for (int rung = 1; rung < 8; rung += 2)
        text_format(out, "M%d %dH%d", left, box.y0 + (box.y1 - box.y0) * rung / 8, right);
    text_add(out, "'/>");
}

static void add_solid(Text *out, const Piece *piece)
{
    Box box = piece->box;
    int shadow = mh_min(piece->top, 600) / 10;
    text_format(out, "<path d='M%d %dl%d %dV%dH%dL%d %dH%dz' fill='#2b251c' fill-opacity='.28'/>",
                box.x1, box.y0, shadow, shadow, box.y1 + shadow, box.x0 + shadow, box.x0, box.y1,
                box.x1);
    int grey = (piece->kind == PIECE_WALL ? 95 : 140) + mh_min(piece->top, 900) / 12;
    const char *fill = piece->bottom > 0
                           ? "url(#boards)"
                           : arena_format(out->arena, "rgb(%d,%d,%d)", grey + 4, grey + 2, grey);
    add_rect(out, box,
             arena_format(out->arena, "fill='%s' stroke='#3d362c' stroke-width='8'", fill));
}

/* The height always, where there is room for it; the name too on a large piece. */
static void label_piece(Text *out, const Piece *piece)
{
    const char *look = "text-anchor='middle' fill='#221d16'";
    int width = piece->box.x1 - piece->box.x0;
    int depth = piece->box.y1 - piece->box.y0;
    int x = piece->box.x0 + width / 2;
    int y = piece->box.y0 + depth / 2;
    int name_size = mh_min(56, (width - 30) * 7 / (4 * mh_max(1, display_width(piece->name))));
    bool named = name_size >= 36 && depth >= 200;
    if (named)
        add_label(out, x, piece->top ? y - 18 : y + 18, name_size, look, piece->name);
    if (piece->top == 0 || piece->kind == PIECE_LADDER)
        return;
    if (width >= 150 && depth >= ONE_INCH)
        add_label(out, x, y + (named ? 62 : 24), 70, look, inches(out->arena, piece->top));
    else if (width >= depth)
        add_label(out, x, piece->box.y0 - 16, 52, look, inches(out->arena, piece->top));
    else
        add_label(out, piece->box.x0 - 14, y + 18, 52, "text-anchor='end' fill='#221d16'",
                  inches(out->arena, piece->top));
}

static void add_piece(Text *out, const Piece *piece)
{
    text_add(out, "<g><title>");
    text_add_xml(out, piece->name);
    text_format(out, " (%s, %s)</title>", MH_PIECE_KINDS[piece->kind],
                inches(out->arena, piece->top));
    if (piece->kind == PIECE_LADDER)
        add_ladder(out, piece->box);
    else if (mh_is_bad_ground(piece))
        add_rect(out, piece->box, "rx='40' fill='url(#rubble)'");
    else
        add_solid(out, piece);
    label_piece(out, piece);
    text_add(out, "</g>\n");
}

/* A fighter who is down is hollow, and one who is above the ground has a gold rim. */
static void add_token(Text *out, const Scene *scene, int who, int x, int y, int radius)
{
    const Figure *figure = &scene->figures[who];
    const char *colour = mh_is_placed(figure->at) ? side_colour(figure->side) : "#a39c8c";
    const char *rim = figure->down ? colour : "#fff";
    char tag[3];
    mh_figure_tag(scene, who, tag);
    text_format(out, "<circle cx='%d' cy='%d' r='%d' fill='%s' stroke='%s' stroke-width='9'/>", x,
                y, radius - 4, figure->down ? "#fff" : colour, figure->at.z > 0 ? "#ffc928" : rim);
    int size = tag[1] ? radius : radius * 5 / 4;
    add_label(out, x, y + size / 3, size,
              arena_format(out->arena, "text-anchor='middle' font-weight='bold' fill='%s'", rim),
              tag);
}

static void add_figure(Text *out, const Scene *scene, int who)
{
    const Figure *figure = &scene->figures[who];
    text_add(out, "<g><title>");
    text_add_xml(out, figure->name);
    text_format(out, " at %s</title>", mh_point_text(out->arena, figure->at));
    add_token(out, scene, who, figure->at.x, figure->at.y, BASE_RADIUS);
    text_add(out, "</g>\n");
}

static const char *legend_line(Arena *arena, const Figure *figure)
{
    Text line = {.arena = arena};
    text_add(&line, figure->name);
    if (figure->at.z > 0)
        text_format(&line, ", %s up", inches(arena, figure->at.z));
    if (figure->note)
        text_format(&line, ", %s", figure->note);
    return text_string(&line);
}

/* The sides are listed two abreast. This is how far down the legend that row of them starts. */
static int top_of_row(const Scene *scene, int row)
{
    int lines[MAX_SIDES] = {0};
    for (int who = 0; who < scene->figure_count; who++)
        lines[scene->figures[who].side]++;
    int top = 0;
    for (int side = 0; side < 2 * row; side += 2)
        top += (mh_max(lines[side], lines[side + 1]) + 2) * LINE;
    return top;
}

static void add_legend(Text *out, const Scene *scene, int side)
{
    int x = MARGIN + side % 2 * TABLE_UNITS / 2;
    int y = top_of_row(scene, side / 2);
    add_label(out, x, y, 80,
              arena_format(out->arena, "font-weight='bold' fill='%s'", side_colour(side)),
              scene->sides[side]);
    for (int who = 0; who < scene->figure_count; who++) {
        const Figure *figure = &scene->figures[who];
        if (figure->side != side)
            continue;
        y += LINE;
        const char *line = legend_line(out->arena, figure);
        add_token(out, scene, who, x + 40, y - 20, 42);
        add_label(out, x + 110, y, mh_clamp(2900 / mh_max(1, display_width(line)), 30, 64),
                  mh_is_placed(figure->at) ? "fill='#221d16'" : "fill='#7d7565'", line);
        text_add_char(out, '\n');
    }
}

void mh_draw_table_svg(const Scene *scene, Text *out)
{
    const Table *table = scene->table;
    int longer = mh_max(table->width, table->depth);
    int width = TABLE_UNITS + 2 * MARGIN;
    int legend_top = table->depth * TABLE_UNITS / longer + 2 * MARGIN;
    int height = legend_top + top_of_row(scene, (scene->side_count + 1) / 2) - LINE;

    text_format(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width='%d' height='%d' viewBox='0 0 %d %d' "
        "font-family='Georgia, serif'>\n%s",
        PICTURE_WIDTH, height * PICTURE_WIDTH / width, width, height, PATTERNS);
    add_rect(out, (Box){0, 0, width, height}, "fill='#f7f3e8'");
    int scale = TABLE_UNITS * 10000 / longer;
    text_format(out, "\n<g transform='translate(%d %d) scale(%d.%04d)'>\n",
                (width - table->width * TABLE_UNITS / longer) / 2, MARGIN, scale / 10000,
                scale % 10000);
    add_ground(out, table, longer);
    int order[MAX_PIECES];
    mh_painting_order(table, order);
    for (int i = 0; i < table->piece_count; i++)
        add_piece(out, &table->pieces[order[i]]);
    for (int who = 0; who < scene->figure_count; who++)
        if (mh_is_placed(scene->figures[who].at))
            add_figure(out, scene, who);
    text_format(out, "</g>\n<g transform='translate(0 %d)'>\n", legend_top);
    for (int side = 0; side < scene->side_count; side++)
        add_legend(out, scene, side);
    text_add(out, "</g>\n</svg>\n");
}
