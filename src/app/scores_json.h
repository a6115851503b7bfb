/* Score tables as JSON, for a web page. swerve-files(5) has the format. */
#ifndef SWERVE_APP_SCORES_JSON_H
#define SWERVE_APP_SCORES_JSON_H

#include "ui/screens/score_table.h"

/* Append the beginning; then each table and its entries; and then the end. */
void scores_json_begin(Timestamp now, Buffer *text);
void scores_json_add_table(const ScoreTable *scores, const char *title, Buffer *text);
void scores_json_add_entry(const ScoreTable *scores, const Entry *entry, Buffer *text);
void scores_json_end(Buffer *text);

#endif
