; Around the integer product, the stages give the exact sum's 55 guarded bits.

; [include product]
; [include fused]
; [functions]
; [include stages]

(define-fun given.fma-sum () Bool
  (and terms all-well-formed (or packed (= bias SF64_UNP_ONE)) (not unnormalized)))

; By the gap between the exponents. From -4 to 3 the terms may cancel, and each gap is a case.
(define-fun cases.fma-sum () (_ BitVec 4)
  (let ((gap (bvsub product-exponent (exponent w))))
    (ite (is-zero w) #x0
    (ite (and product-matters (bvult (bvadd gap (_ bv4 15)) (_ bv8 15)))
         (concat #b1 ((_ extract 2 0) gap))
         (concat #b0 (band (bvadd gap (_ bv60 15)) (_ bv4 15)))))))

(define-fun claim.fma-sum () Bool
  (and defined (is-fused fused (guarded-sum exact-product ((_ to_fp 15 106) RNE (unp-value w))))))
