/* Any bytes as a link, and any text as the level inside a sound one, since no fuzzer would get past
 * the check by chance. A link that is accepted must read back the same after it has been written.
 */
#include "fuzz.h"

#include "game/rules/link.h"

static struct guest guest;

static void try_link(const char *text) {
    struct problem problem;
    if (!guest_read_link(&guest, text, "assets", &problem)) {
        EXPECT(problem.text[0] != '\0');
        for (const char *letter = problem.text; *letter; letter++) {
            EXPECT((unsigned char)*letter >= ' ' || *letter == '\t');
        }
        return;
    }
    guest_accept_link(&guest);
    EXPECT(plan_is_allowed(&guest.source.plan, &guest.level.allowance, &problem));
    const char *again = guest_link(&guest, 0, &guest.source.plan, &problem);
    if (again) {
        EXPECT(guest_read_link(&guest, again, "assets", &problem));
        EXPECT(guest.next_source.number == guest.source.number);
        EXPECT(plan_equals(&guest.next_source.plan, &guest.source.plan));
        EXPECT(guest.source.number > 0 ||
               strcmp(guest.next_source.level_text, guest.source.level_text) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static char link[LINK_MAX_LENGTH + 1];
    char *text = calloc(size + 1, 1);
    EXPECT(text != NULL);
    memcpy(text, data, size);
    try_link(text);

    struct problem problem;
    if (link_write(link, "", &(struct plan){0}, 0, text, &problem)) {
        try_link(link);
    }
    free(text);
    return 0;
}
