// pocketfft's own interface for arrays keeps its tables and threads in globals, which exit destroys
// while streams still run, and it knows no planar data. So this file feeds it lines.
#include "libs/fft/core/lines.h"

#include <cstdint>
#include <exception>
#include <optional>

#define POCKETFFT_NO_MULTITHREADING
#include <pocketfft_hdronly.h>

struct fft_tables {
    virtual ~fft_tables() = default;
    virtual void run(const fft_pass &pass, size_t first_line, size_t end_line) const = 0;
};

namespace {

namespace pocket = pocketfft::detail;

size_t offset_of_line(const fft_array &array, int along, size_t line) {
    size_t offset = 0;
    for (int axis = 0; axis < FFT_AXES; axis++) {
        if (axis == along || array.lengths[axis] == 1) continue;
        offset += line % array.lengths[axis] * array.strides[axis];
        line /= array.lengths[axis];
    }
    return offset;
}

// Copies between lines of an array and a buffer of slots, each with one number of every line.
// A complex element takes two slots.
template <bool to_buffer, size_t lanes, class Real>
void copy_lines(const fft_array &array, int axis, size_t first_line, Real *slots) {
    size_t offsets[lanes];
    for (size_t lane = 0; lane < lanes; lane++)
        offsets[lane] = offset_of_line(array, axis, first_line + lane);
    auto copy_slot = [&](char *part) {
        for (size_t offset : offsets) {
            Real &element = *reinterpret_cast<Real *>(part + offset), &slot = *slots++;
            (to_buffer ? slot : element) = to_buffer ? element : slot;
        }
    };
    for (size_t k = 0; k < array.lengths[axis]; k++) {
        copy_slot(array.real + k * array.strides[axis]);
        if (array.imaginary) copy_slot(array.imaginary + k * array.strides[axis]);
    }
}

template <class Real> class Tables final : public fft_tables {
  public:
    Tables(enum fft_kind kind, size_t length, size_t turn) : kind_(kind), length_(length) {
        if (kind == FFT_COMPLEX)
            complex_.emplace(length);
        else
            real_.emplace(length);
        if (turn) turns_.emplace(turn);
    }

    // As many lines as fit go through the lanes of vectors, and the rest one by one.
    void run(const fft_pass &pass, size_t first_line, size_t end_line) const override {
        constexpr size_t lanes = pocket::VLEN<Real>::val;
        size_t slots = kind_ == FFT_COMPLEX ? 2 * length_ : length_ + 2, line = first_line;
        pocket::arr<Real> buffer(end_line - line >= lanes ? slots * lanes : slots);
        for (; line + lanes <= end_line; line += lanes)
            transform<pocket::vtype_t<Real>, lanes>(pass, line, buffer.data());
        for (; line < end_line; line++) transform<Real, 1>(pass, line, buffer.data());
    }

  private:
    template <class Slot, size_t lanes>
    void transform(const fft_pass &pass, size_t line, Real *buffer) const {
        // A packed complex line of the output is its own buffer.
        bool in_output = lanes == 1 && kind_ == FFT_COMPLEX &&
                         pass.out->element_bytes == 2 * sizeof(Real) &&
                         pass.out->strides[pass.axis] == 2 * sizeof(Real);
        if (in_output)
            buffer = reinterpret_cast<Real *>(pass.out->real +
                                              offset_of_line(*pass.out, pass.axis, line));
        // Real numbers start in slot 1, so that pocketfft's r0 r1 i1 ... needs only r0 moved.
        if (!in_output || pass.in->real != pass.out->real)
            copy_lines<true, lanes>(*pass.in, pass.axis, line,
                                    kind_ == FFT_FROM_REAL ? buffer + lanes : buffer);
        transform_slots(pass, reinterpret_cast<Slot *>(buffer));
        if (turns_) apply_turns(*turns_, pass, line, lanes, buffer);
        if (!in_output)
            copy_lines<false, lanes>(*pass.out, pass.axis, line,
                                     kind_ == FFT_TO_REAL ? buffer + lanes : buffer);
    }

    template <class Slot> void transform_slots(const fft_pass &pass, Slot *slots) const {
        auto scale = static_cast<Real>(pass.scale);
        if (complex_)
            complex_->exec(reinterpret_cast<pocket::cmplx<Slot> *>(slots), scale, !pass.inverse);
        if (!real_) return;
        if (kind_ == FFT_TO_REAL) slots[1] = slots[0];
        real_->exec(slots + 1, scale, kind_ == FFT_FROM_REAL);
        if (kind_ == FFT_TO_REAL) return;
        slots[0] = slots[1];
        slots[1] = slots[length_ + 1] = Slot{};
    }

    void apply_turns(const pocket::sincos_2pibyn<Real> &turns, const fft_pass &pass, size_t line,
                     size_t lanes, Real *buffer) const {
        for (size_t lane = 0; lane < lanes; lane++) {
            size_t j = (line + lane) % pass.in->lengths[0];
            for (size_t k = 0; k < length_; k++) {
                Real &real = buffer[2 * k * lanes + lane], &imaginary = (&real)[lanes];
                auto turn = pass.inverse ? turns[j * k] : conj(turns[j * k]);
                auto product = pocket::cmplx<Real>(real, imaginary) * turn;
                real = product.r;
                imaginary = product.i;
            }
        }
    }

    enum fft_kind kind_;
    size_t length_;
    std::optional<pocket::pocketfft_c<Real>> complex_;
    std::optional<pocket::pocketfft_r<Real>> real_;
    std::optional<pocket::sincos_2pibyn<Real>> turns_;
};

} // namespace

fft_tables *fft_tables_create(enum fft_kind kind, size_t real_bytes, size_t length, size_t turn) {
    try {
        if (real_bytes == sizeof(float)) return new Tables<float>(kind, length, turn);
        return new Tables<double>(kind, length, turn);
    } catch (const std::exception &) {
        return nullptr;
    }
}

void fft_tables_destroy(fft_tables *tables) { delete tables; }

bool fft_pass_run(const fft_pass *pass, size_t first_line, size_t end_line) {
    try {
        pass->tables->run(*pass, first_line, end_line);
        return true;
    } catch (const std::exception &) {
        return false;
    }
}
