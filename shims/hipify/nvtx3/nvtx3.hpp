// NVTX's C++ ranges and marks, over the C shim.
#ifndef HIPIFY_NVTX3_NVTX3_HPP
#define HIPIFY_NVTX3_NVTX3_HPP

#include <hipify/begin.h>

#include <hipify/nvtx3/nvToolsExt.h>

#include <cstddef>
#include <string>
#include <type_traits>

namespace nvtx3 { inline namespace v1 {

class domain {
public:
    struct global {};

    // D is a tag type with a static `name`.
    template <class D = global>
    static const domain& get() noexcept {
        static const domain instance(create(static_cast<D*>(nullptr)));
        return instance;
    }
    operator nvtxDomainHandle_t() const noexcept { return handle_; }

private:
    explicit domain(nvtxDomainHandle_t handle) noexcept : handle_(handle) {}
    static nvtxDomainHandle_t create(global*) noexcept { return nullptr; }
    template <class D>
    static nvtxDomainHandle_t create(D*) noexcept {
        return named(D::name);
    }
    static nvtxDomainHandle_t named(const char* name) noexcept { return nvtxDomainCreateA(name); }
    static nvtxDomainHandle_t named(const wchar_t* name) noexcept { return nvtxDomainCreateW(name); }

    nvtxDomainHandle_t handle_;
};

struct rgb {
    using component_type = uint8_t;
    constexpr rgb(uint8_t r, uint8_t g, uint8_t b) noexcept : red(r), green(g), blue(b) {}
    uint8_t red, green, blue;
};

struct argb : rgb {
    constexpr argb(uint8_t a, uint8_t r, uint8_t g, uint8_t b) noexcept : rgb(r, g, b), alpha(a) {}
    uint8_t alpha;
};

class color {
public:
    using value_type = uint32_t;
    constexpr explicit color(uint32_t value) noexcept : value_(value) {}
    constexpr color(argb c) noexcept
        : value_(uint32_t(c.alpha) << 24 | uint32_t(c.red) << 16 | uint32_t(c.green) << 8 | c.blue) {}
    constexpr color(rgb c) noexcept : color(argb(255, c.red, c.green, c.blue)) {}
    constexpr uint32_t get_value() const noexcept { return value_; }

private:
    uint32_t value_;
};

class category {
public:
    using id_type = uint32_t;
    constexpr explicit category(uint32_t id) noexcept : id_(id) {}
    constexpr uint32_t get_id() const noexcept { return id_; }

private:
    uint32_t id_;
};

template <class D = domain::global>
class named_category_in : public category {
public:
    template <class Char>
    named_category_in(uint32_t id, const Char*) noexcept : category(id) {}
    template <class Tag>
    static const named_category_in& get() noexcept {
        static const named_category_in instance(Tag::id, +Tag::name);
        return instance;
    }
};
using named_category = named_category_in<>;

// ROCTx carries no payload, so none is kept.
struct payload {
    template <class T, class = typename std::enable_if<std::is_arithmetic<T>::value>::type>
    constexpr explicit payload(T) noexcept {}
};

template <class D = domain::global>
class registered_string_in {
public:
    explicit registered_string_in(const char* text) noexcept
        : handle_(nvtxDomainRegisterStringA(domain::get<D>(), text)) {}
    explicit registered_string_in(const wchar_t* text) noexcept
        : handle_(nvtxDomainRegisterStringW(domain::get<D>(), text)) {}
    template <class Char>
    explicit registered_string_in(const std::basic_string<Char>& text) noexcept
        : registered_string_in(text.c_str()) {}

    template <class Tag>
    static const registered_string_in& get() noexcept {
        static const registered_string_in instance(+Tag::message);
        return instance;
    }
    nvtxStringHandle_t get_handle() const noexcept { return handle_; }

private:
    nvtxStringHandle_t handle_;
};
using registered_string = registered_string_in<>;

// Borrows its text.
class message {
public:
    message(const char* text) noexcept : type_(NVTX_MESSAGE_TYPE_ASCII) { value_.ascii = text; }
    message(const wchar_t* text) noexcept : type_(NVTX_MESSAGE_TYPE_UNICODE) { value_.unicode = text; }
    message(nvtxStringHandle_t text) noexcept : type_(NVTX_MESSAGE_TYPE_REGISTERED) {
        value_.registered = text;
    }
    template <class Char>
    message(const std::basic_string<Char>& text) noexcept : message(text.c_str()) {}
    template <class D>
    message(const registered_string_in<D>& text) noexcept : message(text.get_handle()) {}

    nvtxMessageType_t get_type() const noexcept { return type_; }
    nvtxMessageValue_t get_value() const noexcept { return value_; }

private:
    nvtxMessageType_t type_;
    nvtxMessageValue_t value_;
};

// Takes a message, a colour, a category and a payload in any order. The first of a kind wins.
class event_attributes {
public:
    using value_type = nvtxEventAttributes_t;

    event_attributes() noexcept : event_() {
        event_.version = NVTX_VERSION;
        event_.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    }
    template <class First, class... Rest>
    explicit event_attributes(const First& first, const Rest&... rest) noexcept : event_attributes(rest...) {
        set(first);
    }
    const nvtxEventAttributes_t* get() const noexcept { return &event_; }

private:
    void set(const payload&) noexcept {}
    void set(const category& value) noexcept { event_.category = value.get_id(); }
    void set(const color& value) noexcept {
        event_.colorType = NVTX_COLOR_ARGB;
        event_.color = value.get_value();
    }
    void set(const message& value) noexcept {
        event_.messageType = value.get_type();
        event_.message = value.get_value();
    }

    nvtxEventAttributes_t event_;
};

template <class D = domain::global>
class scoped_range_in {
public:
    scoped_range_in() noexcept : scoped_range_in(event_attributes()) {}
    template <class... Attributes>
    explicit scoped_range_in(const Attributes&... attributes) noexcept {
        nvtxDomainRangePushEx(domain::get<D>(), event_attributes(attributes...).get());
    }
    scoped_range_in(const scoped_range_in&) = delete;
    scoped_range_in& operator=(const scoped_range_in&) = delete;
    ~scoped_range_in() { nvtxDomainRangePop(domain::get<D>()); }
};
using scoped_range = scoped_range_in<>;

// ROCTx may give a range the id 0, so emptiness is kept apart from the id.
class range_handle {
public:
    using value_type = nvtxRangeId_t;
    constexpr range_handle(std::nullptr_t = nullptr) noexcept : id_(0), open_(false) {}
    constexpr explicit range_handle(nvtxRangeId_t id) noexcept : id_(id), open_(true) {}
    constexpr explicit operator bool() const noexcept { return open_; }
    constexpr nvtxRangeId_t get_value() const noexcept { return id_; }

private:
    nvtxRangeId_t id_;
    bool open_;
};

template <class D = domain::global, class... Attributes>
range_handle start_range_in(const Attributes&... attributes) noexcept {
    return range_handle(nvtxDomainRangeStartEx(domain::get<D>(), event_attributes(attributes...).get()));
}

template <class... Attributes>
range_handle start_range(const Attributes&... attributes) noexcept {
    return start_range_in<domain::global>(attributes...);
}

template <class D = domain::global>
void end_range_in(range_handle range) noexcept {
    if (range) nvtxDomainRangeEnd(domain::get<D>(), range.get_value());
}

inline void end_range(range_handle range) noexcept { end_range_in<domain::global>(range); }

template <class D = domain::global>
class unique_range_in {
public:
    unique_range_in() noexcept : range_(start_range_in<D>()) {}
    template <class... Attributes>
    explicit unique_range_in(const Attributes&... attributes) noexcept
        : range_(start_range_in<D>(attributes...)) {}
    unique_range_in(unique_range_in&& other) noexcept : range_(other.range_) { other.range_ = nullptr; }
    unique_range_in& operator=(unique_range_in&& other) noexcept {
        const range_handle taken = other.range_;
        other.range_ = nullptr;
        end_range_in<D>(range_);
        range_ = taken;
        return *this;
    }
    ~unique_range_in() { end_range_in<D>(range_); }

private:
    range_handle range_;
};
using unique_range = unique_range_in<>;

template <class D = domain::global, class... Attributes>
void mark_in(const Attributes&... attributes) noexcept {
    nvtxDomainMarkEx(domain::get<D>(), event_attributes(attributes...).get());
}

template <class... Attributes>
void mark(const Attributes&... attributes) noexcept {
    mark_in<domain::global>(attributes...);
}

template <class D>
class hipify_conditional_range {
public:
    hipify_conditional_range(bool wanted, const char* name) noexcept : wanted_(wanted) {
        if (wanted_) nvtxDomainRangePushEx(domain::get<D>(), event_attributes(name).get());
    }
    hipify_conditional_range(const hipify_conditional_range&) = delete;
    ~hipify_conditional_range() {
        if (wanted_) nvtxDomainRangePop(domain::get<D>());
    }

private:
    bool wanted_;
};

}}  // namespace nvtx3::v1

// The semicolon is part of NVTX's macros too, and programs rely on it.
#define NVTX3_FUNC_RANGE_IF_IN(D, condition) \
    const ::nvtx3::hipify_conditional_range<D> hipify_function_range(static_cast<bool>(condition), __func__);
#define NVTX3_FUNC_RANGE_IN(D) NVTX3_FUNC_RANGE_IF_IN(D, true)
#define NVTX3_FUNC_RANGE_IF(condition) NVTX3_FUNC_RANGE_IF_IN(::nvtx3::domain::global, condition)
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IF(true)

#include <hipify/end.h>

#endif
