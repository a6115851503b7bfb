/* What a shared folder holds once its players have gone. */
#ifndef SWERVE_BENCH_SSH_KEPT_H
#define SWERVE_BENCH_SSH_KEPT_H

/* The scores of `player`, or of anyone for NULL, that have a true replay. */
int kept_scores(const char *folder, const char *player);

#endif
