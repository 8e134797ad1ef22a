; The stages of fma in their order. Each rare one may also run when it is not needed.

(declare-const reaches-anyway-bit (_ BitVec 1))
(define-fun reaches-anyway () Bool (= reaches-anyway-bit #b1))
(declare-const normalizes-anyway-bit (_ BitVec 1))
(define-fun normalizes-anyway () Bool (= normalizes-anyway-bit #b1))

(define-fun placed () sf64_addend (sf64_addend_of any-addend (sf64_factors.exponent any-factors)))
(define-fun reached () sf64_addend
  (ite (or reaches-anyway (bvsgt (sf64_addend.gap placed) (_ bv63 32))) (sf64_within_reach placed) placed))
(define-fun frame () sf64_unrounded (sf64_fused any-product-sign any-factors any-addend-sign reached))
(define-fun zero-sign () (_ BitVec 32) (sf64_zero_sum_sign any-product-sign any-addend-sign mode))

(define-fun fused () sf64_unrounded
  (ite (or normalizes-anyway (sf64_fused_cancelled frame))
       (sf64_normalize_fused frame zero-sign)
       (sf64_trim_fused frame)))

(define-fun defined () Bool
  (and (sf64_addend_of.defined any-addend (sf64_factors.exponent any-factors))
       (sf64_within_reach.defined placed)
       (sf64_fused.defined any-product-sign any-factors any-addend-sign reached)
       (sf64_fused_cancelled.defined frame)
       (sf64_trim_fused.defined frame)
       (sf64_normalize_fused.defined frame zero-sign)
       (is-tame (sf64_unrounded.exponent (sf64_trim_fused frame)))))
