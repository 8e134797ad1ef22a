#include "page.h"

#include <string.h>

enum { PAGE_WIDTH = 110, INDENT = 4, CONTINUATION_INDENT = 8 };

static void append_spaces(Text *text, size_t count) {
    for (size_t i = 0; i < count; i++) {
        append(text, " ");
    }
}

static size_t margin(const Page *page) { return (size_t)page->depth * INDENT; }

static void write_line(Page *page, size_t indent, const char *text, size_t length) {
    if (page->wants_blank && page->text.length > 0) {
        append(&page->text, "\n");
    }
    page->wants_blank = false;
    append_spaces(&page->text, indent);
    append_bytes(&page->text, text, length);
    append(&page->text, "\n");
}

static void write_indented(Page *page, const char *text) {
    write_line(page, margin(page), text, strlen(text));
}

void write_verbatim(Page *page, const char *lines) {
    size_t length = strlen(lines);
    while (length > 0 && lines[length - 1] == '\n') {
        length--;
    }
    if (length > 0) {
        write_line(page, 0, lines, length);
    } else {
        page->wants_blank = true;
    }
}

void turn_to(Page *page, const Source *source, uint32_t line) {
    page->source = source;
    page->lines_done = line;
    page->wants_blank = true;
}

void catch_up(Page *page, uint32_t line) {
    while (page->lines_done + 1 < line) {
        const Line *passed = &page->source->lines[++page->lines_done];
        if (passed->kind == LINE_BLANK) {
            page->wants_blank = true;
        } else if (passed->kind == LINE_METAL && page->takes_metal) {
            write_verbatim(page, passed->text);
        } else if (passed->comment != NULL) {
            write_indented(page, passed->comment);
        }
    }
}

void skip_to(Page *page, uint32_t line) {
    page->lines_done = line > page->lines_done ? line : page->lines_done;
}

void skip_item(Page *page, uint32_t line, uint32_t last_line) {
    const Line *lines = page->source->lines;
    while (line > page->lines_done + 1 &&
           (lines[line - 1].kind == LINE_CODE || lines[line - 1].kind == LINE_COMMENT)) {
        line--;
    }
    catch_up(page, line);
    skip_to(page, last_line);
}

bool fits_on_a_line(const Page *page, const char *code) { return margin(page) + strlen(code) <= PAGE_WIDTH; }

// Chooses where to break code that is longer than the room for it, or returns 0 if nowhere will do. The best
// place is inside the fewest parentheses, after a comma rather than an operator, and as late as can be. A
// break may follow an = only if all the rest fits on the next line. One in the first fifth is a last resort.
static size_t best_break(const char *code, size_t length, size_t room) {
    size_t best = 0;
    int32_t best_cost = 0;
    int32_t depth = 0;
    for (size_t i = 1; i <= room; i++) {
        depth += (code[i - 1] == '(') - (code[i - 1] == ')');
        const char *breakers = CONTINUATION_INDENT + length - i <= room ? "=,;+-*&|^<>" : ",;+-*&|^<>";
        const bool can_break = code[i] == ' ' && strchr(breakers, code[i - 1]) != NULL;
        const int32_t cost = 2 * depth + (code[i - 1] != ',');
        if (can_break && (best < room / 5 || cost <= best_cost)) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

// Writes code on as many lines as it needs, each of which starts with the prefix.
static void write_wrapped(Page *page, const char *prefix, const char *code) {
    Text start = {0};
    append(&start, prefix);
    size_t length = strlen(code);
    do {
        const size_t used = margin(page) + start.length;
        const size_t cut =
            used < PAGE_WIDTH && used + length > PAGE_WIDTH ? best_break(code, length, PAGE_WIDTH - used) : 0;
        const size_t taken = cut > 0 ? cut + 1 : length;
        append_bytes(&start, code, cut > 0 ? cut : length);
        write_line(page, margin(page), start.bytes, start.length);
        code += taken;
        length -= taken;
        start = (Text){0};
        append(&start, prefix);
        append_spaces(&start, CONTINUATION_INDENT);
    } while (length > 0);
}

// The column of a comment that follows code; 0 if the line has none.
static size_t comment_column(const Line *line) {
    return line->kind == LINE_CODE && line->comment != NULL ? (size_t)(line->comment - line->text) : 0;
}

// Puts a line's comment after the code. The comment keeps its column if it lines up with a neighbour's.
static const char *with_comment(const Page *page, const char *code, const Line *line) {
    const size_t column = comment_column(line);
    const bool lines_up = column == comment_column(line - 1) || column == comment_column(line + 1);
    const size_t end = margin(page) + strlen(code);
    Text text = {0};
    append(&text, code);
    append_spaces(&text, lines_up && column > end ? column - end : 1);
    append(&text, line->comment);
    return text.bytes;
}

static void write_with_prefix(Page *page, uint32_t line, const char *prefix, const char *code) {
    catch_up(page, line);
    if (line > page->lines_done) {
        const Line *ending = &page->source->lines[++page->lines_done];
        if (ending->comment != NULL) {
            const char *whole = with_comment(page, format("%s%s", prefix, code), ending);
            if (fits_on_a_line(page, whole)) {
                write_indented(page, whole);
                return;
            }
            write_indented(page, ending->comment);
        }
    }
    write_wrapped(page, prefix, code);
}

void write_code(Page *page, uint32_t line, const char *code) { write_with_prefix(page, line, "", code); }

void write_as_comment(Page *page, uint32_t line, const char *code) {
    write_with_prefix(page, line, "//     ", code);
}
