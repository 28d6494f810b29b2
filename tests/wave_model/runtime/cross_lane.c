/* Intrinsics that move data between lanes, as AMD's instruction set manuals describe them. */
#include "model.h"

enum { NO_LANE = -1, ROW_LANES = 16 };

/* The hardware would give whatever the inactive lane's register holds. */
static const uint32_t STALE_REGISTER = 0xdeadbeef;

static int own_lane(void) { return current_place()->lane; }

static bool is_active(const Meeting *meeting, int lane) {
    return lane >= 0 && lane < (int)shape.wave_lanes && (meeting->active >> lane & 1);
}

static uint64_t read_from(int lane, uint64_t own_value, uint64_t if_inactive) {
    const Meeting *meeting = meet(own_value, GO_ON);
    return is_active(meeting, lane) ? meeting->values[lane] : if_inactive;
}

static uint64_t lanes_below(void) { return (UINT64_C(1) << own_lane()) - 1; }

uint32_t model_mbcnt_lo(uint32_t mask, uint32_t base) {
    return base + __builtin_popcount(mask & lanes_below());
}

uint32_t model_mbcnt_hi(uint32_t mask, uint32_t base) {
    return base + __builtin_popcount(mask & lanes_below() >> 32);
}

/* Only the lowest bit of an i1 argument is defined. */
uint64_t model_ballot_i64(uint32_t predicate) {
    const Meeting *meeting = meet(predicate & 1, GO_ON);
    uint64_t votes = 0;
    for (int lane = 0; lane < MAX_WAVE_LANES; lane++) {
        if (is_active(meeting, lane)) votes |= meeting->values[lane] << lane;
    }
    return votes;
}

uint32_t model_ballot_i32(uint32_t predicate) { return model_ballot_i64(predicate); }

uint64_t model_readfirstlane_i64(uint64_t value) {
    const Meeting *meeting = meet(value, GO_ON);
    return meeting->values[__builtin_ctzll(meeting->active)];
}

uint32_t model_readfirstlane_i32(uint32_t value) { return model_readfirstlane_i64(value); }

/* The lane is a scalar operand: if lanes disagree on it, the first one's counts. */
uint32_t model_readlane_i32(uint32_t value, uint32_t lane) {
    const Meeting *meeting = meet((uint64_t)lane << 32 | value, GO_ON);
    const int source = (meeting->values[__builtin_ctzll(meeting->active)] >> 32) % shape.wave_lanes;
    return is_active(meeting, source) ? meeting->values[source] : STALE_REGISTER;
}

uint32_t model_ds_bpermute(uint32_t byte_address, uint32_t value) {
    return read_from(byte_address / 4 % shape.wave_lanes, value, 0);
}

uint32_t model_ds_permute(uint32_t byte_address, uint32_t value) {
    const Meeting *meeting = meet((uint64_t)(byte_address / 4 % shape.wave_lanes) << 32 | value, GO_ON);
    for (int lane = MAX_WAVE_LANES - 1; lane >= 0; lane--) {
        if (is_active(meeting, lane) && (int)(meeting->values[lane] >> 32) == own_lane()) {
            return meeting->values[lane];
        }
    }
    return 0;
}

static int quad_source(int lane, uint32_t selectors) { return (lane & ~3) | (selectors >> lane % 4 * 2 & 3); }

uint32_t model_ds_swizzle(uint32_t value, uint32_t pattern) {
    const int lane = own_lane();
    if (pattern >= 0xc000) fail("ds_swizzle's rotate and FFT modes are not modelled");
    if (pattern & 0x8000) return read_from(quad_source(lane, pattern), value, 0);
    const int and_mask = pattern & 31, or_mask = pattern >> 5 & 31, xor_mask = pattern >> 10 & 31;
    return read_from((lane & 32) | (((lane & and_mask) | or_mask) ^ xor_mask), value, 0);
}

static int dpp_source(int lane, uint32_t control) {
    const int column = lane % ROW_LANES, row_start = lane - column, amount = control % 16;
    if (control <= 0xff) return quad_source(lane, control);
    switch (control & ~15u) {
    case 0x100: return column + amount < ROW_LANES ? lane + amount : NO_LANE; /* row_shl */
    case 0x110: return column >= amount ? lane - amount : NO_LANE;            /* row_shr */
    case 0x120: return row_start + (column - amount + ROW_LANES) % ROW_LANES; /* row_ror */
    case 0x150: return row_start + amount;                                    /* row_share */
    case 0x160: return lane ^ amount;                                         /* row_xmask */
    }
    switch (control) {
    case 0x130: return lane + 1;                 /* wave_shl */
    case 0x134: return (lane + 1) % 64;          /* wave_rol */
    case 0x138: return lane - 1;                 /* wave_shr */
    case 0x13c: return (lane + 63) % 64;         /* wave_ror */
    case 0x140: return lane ^ 15;                /* row_mirror */
    case 0x141: return lane ^ 7;                 /* row_half_mirror */
    case 0x142: return row_start - 1;            /* row_bcast:15 */
    case 0x143: return lane >= 32 ? 31 : NO_LANE; /* row_bcast:31 */
    }
    fail("unknown DPP control");
}

uint32_t model_update_dpp_i32(uint32_t old, uint32_t value, uint32_t control, uint32_t row_mask,
                              uint32_t bank_mask, uint32_t zero_if_no_source) {
    const int lane = own_lane();
    const uint32_t moved = read_from(dpp_source(lane, control), value, zero_if_no_source & 1 ? 0 : old);
    const bool enabled = (row_mask >> lane / ROW_LANES & 1) && (bank_mask >> lane / 4 % 4 & 1);
    return enabled ? moved : old;
}

uint32_t model_mov_dpp_i32(uint32_t value, uint32_t control, uint32_t row_mask, uint32_t bank_mask,
                           uint32_t zero_if_no_source) {
    return model_update_dpp_i32(STALE_REGISTER, value, control, row_mask, bank_mask, zero_if_no_source);
}

uint32_t model_permlanex16_i32(uint32_t old, uint32_t value, uint32_t low_selectors, uint32_t high_selectors,
                               uint32_t fetch_inactive, uint32_t zero_if_inactive) {
    const int lane = own_lane(), column = lane % ROW_LANES;
    const uint64_t selectors = (uint64_t)high_selectors << 32 | low_selectors;
    const int source = ((lane - column) ^ ROW_LANES) + (selectors >> column * 4 & 15);
    return read_from(source, value, fetch_inactive & 1 ? STALE_REGISTER : zero_if_inactive & 1 ? 0 : old);
}
