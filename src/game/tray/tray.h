/* The tray: the cards on their schedule, and the palette that they come from.
 *
 * The plan in `editor` is the truth. After any edit, tray_arrange has it previewed and sends each
 * sprite flying to where it now belongs, so no edit needs an animation of its own. */
#ifndef TRAY_TRAY_H
#define TRAY_TRAY_H

#include "game/rules/editor.h"
#include "game/stage/stage.h"
#include "game/tray/schedule.h"
#include "ui/menu.h"

/* ---- card_face.c ---- */

/* How one card looks, at any size. A card that blocks has a solid bar at its end, like a gate. One
 * that does not has a dashed edge, and no bar. */

#define CARD_RADIUS 8.0f

/* Each float runs from 0 to 1. */
struct card_look {
    struct card card;
    float hover;
    float open;      /* it does not block */
    float unreached; /* the run ends, or goes another way, before its turn */
    float running, finished, progress;
    int round; /* of a Repeat that is running, from 1; or else 0 */
};

enum icon card_icon(enum card_kind kind);
struct color lane_tint(int lane);

/* An icon with a word under it, and a few small letters in the corner if they fit. */
void card_draw_symbol(const struct ui *ui, struct rect face, enum icon icon, const char *label,
                      struct color color);
void card_draw_corner(const struct ui *ui, struct rect face, const char *text);

/* How wide a head it needs, on a face of that height, to show its symbol and its name. */
float card_words_width(const struct ui *ui, const struct card_look *look, struct rect face);

/* Its symbol goes in `head`, which on a card that lasts several beats is only a part of it. */
void card_draw(const struct ui *ui, const struct card_look *look, struct rect face,
               struct rect head, struct color color);
void card_draw_body(const struct ui *ui, const struct card_look *look, struct rect face,
                    struct color color);

/* ---- palette.c: a button for each kind of card, and then the tools ---- */

/* A button's index is either a kind of card or one of these. */
enum tool {
    TOOL_CHANGE = CARD_KIND_COUNT, /* blocking, a Repeat's count, or a colour */
    TOOL_SPAN,                     /* of an Until */
    TOOL_REMOVE,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_RESET,
    TOOL_END
};

struct palette {
    struct menu menu;
    struct rect area, label;
};

void palette_init(struct palette *palette);
void palette_open(struct palette *palette, const struct allowance *allowance);

/* Names and enables the tools to suit the selected card, which may be NULL. */
void palette_suit(struct palette *palette, const struct editor *editor,
                  const struct card *selected);

struct rect palette_rect(const struct palette *palette, int use);

float palette_height(float width);
void palette_lay_out(const struct ui *ui, struct palette *palette, struct rect area);
/* Cards are drawn in `color`, and those that take a colour show the one that they would get. */
void palette_draw(const struct ui *ui, const struct palette *palette,
                  const struct allowance *allowance, struct color color, enum event_color event);

/* ---- tray.c ---- */

/* Which part of the screen the arrows and Enter work on. */
enum zone {
    ZONE_MENU,
    ZONE_LANES,
    ZONE_PALETTE
};

/* Boxes are the schedule's, in columns and rows, so they hold at any size of window. */
struct card_sprite {
    bool is_laid; /* on a lane, or in the hand; if not, it fades out */
    struct slot slot;
    struct rect home; /* where it belongs */
    struct rect box;  /* where it is */
    float alpha;
    struct card card;
    struct {
        char hover, open, unreached, finished, swell;
    } glows; /* only their addresses are used: see ui_glow */
};

struct tray {
    struct ui *ui;
    struct stage *stage;            /* whose preview and run it shows */
    struct rect area, ruler, cards; /* `cards` is all the rows, without their heads */
    float row_heights[PLAN_LANES];
    float column_width;
    float opacity; /* how much of it the player can see */
    struct editor editor;
    struct palette palette;
    struct schedule schedule;
    struct card_sprite sprites[CARD_ID_LIMIT]; /* by the ids of their cards */
    const struct card_sprite *hovered;         /* or NULL */

    enum zone zone;
    struct slot cursor; /* the selected card; new ones go after it. Index -1 is the lane's head. */
    bool cursor_was_clicked; /* the player put it there with a click, and may click again */
    enum event_color event;  /* the colour that a new card gets: the one last seen */

    struct card_sprite *carried; /* being dragged, or NULL */
    struct slot gap;             /* where it would land; lane -1 if nowhere */

    float columns; /* how many it tries to fit across */
    float scroll;  /* how many columns are hidden to the left, on its way to... */
    float scroll_goal;
    float shake; /* at a refusal */
    bool is_editable;
    float editable; /* follows that: at 1 the palette is out, and at 0 the legend */
    bool is_ruler_hovered;
    float followed; /* the playhead, when it was last scrolled into view */
};

void tray_init(struct tray *tray, struct ui *ui);

/* Starts on the plan that a stage has just been given. Its cards are dealt by tray_arrange. */
void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan);
void tray_arrange(struct tray *tray);
void tray_select(struct tray *tray, struct slot slot);

/* Scrolls so that this column is the first, or only as far as to show a stretch of columns. */
void tray_scroll_to(struct tray *tray, float column);
void tray_reveal(struct tray *tray, float from, float to);

/* A card as the palette offers it now. */
struct card tray_new_card(const struct tray *tray, enum card_kind kind);

/* The sprite of the card in a slot, or NULL. */
struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot);

/* The sprite of a card that has an id. If it was out of sight, it starts on the card's button. */
struct card_sprite *tray_sprite_of(struct tray *tray, struct card card);

/* ---- tray_layout.c ---- */

/* Where the parts of the tray lie: from the schedule's columns and rows to canvas units, and back.
 *
 *      head | ruler: 1  2  3  4 ...
 *      head | cards                       a row for each lane
 *      palette
 */

#define CARD_SPACING 4.0f

/* The height that it would like. Given less, it squeezes its rows. */
float tray_height(const struct tray *tray, float width);
void tray_lay_out(struct tray *tray, struct rect area);
bool tray_is_narrow(const struct tray *tray);

struct rect tray_row_rect(const struct tray *tray, float row);
struct rect tray_head_rect(const struct tray *tray, float row);

/* The button that scrolls left (-1) or right (1). Both are empty if all the columns fit. */
struct rect tray_pager_rect(const struct tray *tray, int way);

/* How many of so many columns would not fit. */
float tray_hidden_columns(const struct tray *tray, float columns);

/* Where a slot belongs in the schedule. The head of a lane is just before its start. */
struct rect tray_box(const struct tray *tray, struct slot slot);

float tray_x(const struct tray *tray, float column);
struct rect tray_card_rect(const struct tray *tray, struct rect box);
struct point tray_position_at(const struct tray *tray, struct point point);

/* The card at a point. The index is -1 if there is none, and the lane too away from the lanes. */
struct slot tray_slot_at(const struct tray *tray, struct point point);
/* The last card of a lane that starts left of a point; index -1 if there is none. */
struct slot tray_slot_before(const struct tray *tray, int lane, struct point point);

/* ---- tray_draw.c: stacks the layers, some of which are drawn by the three files below ---- */

#define PIN_RADIUS 8.0f /* the small round signs on the edge of a card */

void tray_draw(const struct tray *tray);
void tray_draw_carried(const struct tray *tray); /* last, since it may be anywhere */

/* It fades out before the legend fades in. */
float tray_palette_opacity(const struct tray *tray);

/* ---- ruler.c: the beats, the events, the end of the run and the playhead ---- */

void ruler_draw_under_cards(const struct tray *tray);
void ruler_draw_over_cards(const struct tray *tray);

/* ---- sprites.c: the cards ---- */

/* Where a card is drawn, and how: as the run has left it at the playhead. */
struct rect sprite_rect(const struct tray *tray, const struct card_sprite *sprite);
struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite);
void sprites_draw(const struct tray *tray);

/* ---- signs.c: what guides an edit ---- */

/* The side, -1 or 1, to which all of a lane's cards have scrolled out of view; or else 0. */
int tray_side_of_hidden_lane(const struct tray *tray, int lane);

/* Where the "+" is: the slot that a new card, or the one being dragged, would take. */
struct slot tray_next_slot(const struct tray *tray);

void signs_draw_free_slot(const struct tray *tray, int lane);
void signs_draw_cards_out_of_view(const struct tray *tray, int lane);
void signs_draw_wedge(const struct tray *tray);
void signs_draw_cursor(const struct tray *tray);
void signs_draw_culprit(const struct tray *tray);

#endif
