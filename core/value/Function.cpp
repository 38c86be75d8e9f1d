#include "core/value/Function.h"

#include "core/value/Instance.h"

#include <algorithm>
#include <array>

namespace rddlab {

std::string_view Function::className() const {
    static const auto names = [] {
        std::array<std::string, largestTuple + 1> all;
        for (std::size_t arity = 0; arity < all.size(); ++arity)
            all[arity] = "scala.Function" + std::to_string(arity);
        return all;
    }();
    return names[std::min(m_arity, largestTuple)];
}

void Function::appendTo(std::string& out) const {
    out.append("<function").append(std::to_string(m_arity)).append(">");
}

} // namespace rddlab
