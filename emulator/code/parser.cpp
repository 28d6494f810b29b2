#include "code/parser.h"

#include <cctype>
#include <charconv>
#include <cstdlib>
#include <numbers>

namespace emulator {
namespace {

using std::string_view;

// Splits at spaces and commas that are outside brackets.
std::vector<string_view> split_words(string_view text) {
    std::vector<string_view> words;
    size_t start = 0;
    int depth = 0;
    for (size_t at = 0; at <= text.size(); ++at) {
        const char character = at < text.size() ? text[at] : ' ';
        if (character == '[' || character == '(') ++depth;
        if (character == ']' || character == ')') --depth;
        if (depth == 0 && (character == ',' || std::isspace(character))) {
            if (at > start) words.push_back(text.substr(start, at - start));
            start = at + 1;
        }
    }
    return words;
}

bool remove_prefix(string_view& word, string_view prefix) {
    if (!word.starts_with(prefix)) return false;
    word.remove_prefix(prefix.size());
    return true;
}

bool remove_suffix(string_view& word, string_view suffix) {
    if (!word.ends_with(suffix)) return false;
    word.remove_suffix(suffix.size());
    return true;
}

// Turns `abs(v1)` into `v1`, given "abs(".
bool unwrap(string_view& word, string_view opening) {
    if (word.size() <= opening.size() || !remove_prefix(word, opening)) return false;
    word.remove_suffix(1);
    return true;
}

std::optional<u64> take_number(string_view& word, int base = 10) {
    u64 number;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number, base);
    if (error != std::errc{}) return std::nullopt;
    word.remove_prefix(end - word.begin());
    return number;
}

Constant float_constant(f32 value) { return {bits_of(value), bits_of(f16(value)), Constant::Float}; }

std::optional<Constant> parse_constant(string_view word) {
    // An aperture's lower word is zero, and only its top 16 bits are not.
    if (word == "src_shared_base") return Constant{0, kSharedAperture >> 48, Constant::Aperture};
    if (word == "src_private_base") return Constant{0, kPrivateAperture >> 48, Constant::Aperture};
    if (word.starts_with("0.159154")) return float_constant(0.5 * std::numbers::inv_pi);
    const bool negative = remove_prefix(word, "-");
    const bool hexadecimal = remove_prefix(word, "0x");
    const auto whole = take_number(word, hexadecimal ? 16 : 10);
    if (!whole) return std::nullopt;
    if (word == ".0" || word == ".5") {
        const f32 magnitude = *whole + (word == ".5" ? 0.5 : 0);
        return float_constant(negative ? -magnitude : magnitude);
    }
    const u64 value = negative ? -*whole : *whole;
    const bool is_literal = hexadecimal && value >> 32 == 0;
    if (!word.empty() || (!is_literal && i64(value) != i32(value))) return std::nullopt;
    return Constant{u32(value), u16(value), is_literal ? Constant::Literal : Constant::Integer};
}

std::optional<Operand> parse_named_register(string_view word) {
    if (word == "vcc" || word == "vcc_lo") return Operand::scalar(kVcc);
    if (word == "vcc_hi") return Operand::scalar(kVcc + 1);
    if (word == "exec" || word == "exec_lo") return Operand::scalar(kExec);
    if (word == "exec_hi") return Operand::scalar(kExec + 1);
    if (word == "m0") return Operand::scalar(kM0);
    // Scratch memory has no address of its own here, so its base is always zero.
    if (word == "null" || word.starts_with("flat_scratch")) return Operand::null();
    if (word == "src_scc") return Operand{.kind = Operand::ConditionCode};
    if (word == "off") return Operand{};
    return std::nullopt;
}

// v7, v7.h, s[4:5], a[0:15] or ttmp9.
std::optional<Operand> parse_numbered_register(string_view word) {
    Operand operand;
    if (remove_prefix(word, "v")) {
        operand = Operand::vector(0);
    } else if (remove_prefix(word, "a")) {
        operand = Operand::vector(kFirstAccumulator);
    } else if (remove_prefix(word, "s")) {
        operand = Operand::scalar(0);
    } else if (remove_prefix(word, "ttmp")) {
        operand = Operand::scalar(kFirstTrapRegister);
    } else {
        return std::nullopt;
    }
    if (remove_suffix(word, ".l")) operand.part = Part::LowHalf;
    if (remove_suffix(word, ".h")) operand.part = Part::HighHalf;
    unwrap(word, "[");
    const auto first = take_number(word);
    const auto last = remove_prefix(word, ":") ? take_number(word) : first;
    if (!first || !last || !word.empty()) return std::nullopt;
    operand.index += *first;
    operand.count = *last - *first + 1;
    return operand;
}

std::optional<Operand> parse_operand(string_view word) {
    const bool is_negative_number = word.size() > 1 && word[0] == '-' && std::isdigit(word[1]);
    const bool negate = (!is_negative_number && remove_prefix(word, "-")) || unwrap(word, "neg(");
    const bool absolute = unwrap(word, "|") || unwrap(word, "abs(");
    const bool sign_extend = unwrap(word, "sext(");
    unwrap(word, "lit(");

    std::optional<Operand> operand = parse_named_register(word);
    if (!operand) operand = parse_numbered_register(word);
    if (const auto constant = operand ? std::nullopt : parse_constant(word)) {
        operand = Operand{.kind = Operand::Immediate, .constant = *constant};
    }
    if (operand) {
        operand->negate = negate;
        operand->absolute = absolute;
        operand->sign_extend = sign_extend;
    }
    return operand;
}

// An image instruction may list its coordinates, as in [v0, v5, v2]. They need not be neighbours.
void parse_register_list(string_view list, Instruction& instruction) {
    for (string_view word : split_words(list)) {
        const auto operand = parse_numbered_register(word);
        if (!operand) return instruction.modifiers.add(word, "");
        for (int offset = 0; offset < operand->count; ++offset) {
            instruction.listed_registers.push_back(operand->index + offset);
        }
    }
    instruction.append({});
}

}  // namespace

void parse_assembly(string_view text, Instruction& instruction) {
    const std::vector<string_view> words = split_words(text);
    string_view mnemonic = words.at(0);
    for (string_view encoding : {"_dpp", "_e32", "_e64"}) remove_suffix(mnemonic, encoding);
    if (remove_suffix(mnemonic, "_sdwa")) instruction.modifiers.add("sdwa", "");
    instruction.mnemonic = mnemonic;

    for (size_t at = 1; at < words.size(); ++at) {
        string_view word = words[at];
        const size_t separator = word.find_first_of(":(");
        if (const auto operand = parse_operand(word)) {
            instruction.append(*operand);
        } else if (unwrap(word, "[")) {
            parse_register_list(word, instruction);
        } else if (separator == word.npos) {
            instruction.modifiers.add(word, "");
        } else {
            instruction.modifiers.add(word.substr(0, separator), word.substr(separator + 1));
        }
    }
}

}  // namespace emulator
