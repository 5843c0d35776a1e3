/* A module for ipmi_sim that answers DCMI's Get Power Reading with the number in a file. The session is the
 * simulator's, but this one reply is a mock. */
#include <OpenIPMI/mcserv.h>

#include <stdio.h>
#include <string.h>

enum { kDcmi = 0xdc, kGetPowerReading = 0x02, kInvalidCommand = 0xc1, kNotNow = 0xd5, kActive = 0x40 };

static void answer(lmc_data_t* controller, msg_t* request, unsigned char* reply, unsigned int* length, void* path) {
    (void)controller;
    unsigned watts = 0;
    FILE* file = fopen(path, "r");
    const int known = file && fscanf(file, "%u", &watts) == 1;
    if (file)
        fclose(file);
    *length = 1;
    reply[0] = request->cmd == kGetPowerReading ? kNotNow : kInvalidCommand;
    if (request->cmd != kGetPowerReading || !known)
        return;
    /* The minimum, maximum and average are 1 W, so that reading the wrong field shows. */
    const unsigned char whole[] = {0, kDcmi, watts & 255, watts >> 8, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0xe8, 3, 0, 0, kActive};
    *length = sizeof whole;
    memcpy(reply, whole, sizeof whole);
}

int ipmi_sim_module_print_version(sys_data_t* system, char* options) {
    (void)system;
    return printf("DCMI from %s\n", options) < 0;
}

int ipmi_sim_module_init(sys_data_t* system, char* options) {
    (void)system;
    ipmi_emu_register_group_extension_handler(kDcmi, answer, strdup(options));
    return 0;
}
