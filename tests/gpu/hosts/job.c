#include "job.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

reply_header job_run(const char *host, const char *shader, job_header job, const void *operands,
                     size_t operand_size, void *results) {
    FILE *const input = tmpfile();
    FILE *const output = tmpfile();
    if (!input || !output || fwrite(&job, sizeof job, 1, input) != 1 ||
        fwrite(operands, operand_size, 1, input) != 1 || fseek(input, 0, SEEK_SET) != 0)
        err(EXIT_FAILURE, "temporary file");

    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(input), STDIN_FILENO);
        dup2(fileno(output), STDOUT_FILENO);
        execl(host, host, shader, (char *)NULL);
        warn("%s", host);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    reply_header reply;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0 || fseek(output, 0, SEEK_SET) != 0 ||
        fread(&reply, sizeof reply, 1, output) != 1 || fread(results, job.result_size, 1, output) != 1)
        errx(EXIT_FAILURE, "%s could not run %s", host, shader);
    fclose(input);
    fclose(output);
    return reply;
}
