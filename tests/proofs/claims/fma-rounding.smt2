; fma runs its stages in order on the right terms, and rounds whatever they give correctly.

; [include product]
; [include fused]

(declare-const fused sf64_unrounded)
(declare-const sum (_ BitVec 70))

(declare-const frame sf64_unrounded)
(declare-const junk sf64_unrounded)
(declare-const cancelled-bit (_ BitVec 1))
(define-fun cancelled () Bool (= cancelled-bit #b1))

; Here an addend keeps its fields, and its gap has a mark if it was brought within reach.
(define-fun mark () (_ BitVec 32) #x00100000)
(define-fun gap-of ((x sf64_fields) (product (_ BitVec 32))) (_ BitVec 32)
  (bvadd (bvsub product (sf64_fields.exponent x)) (_ bv2 32)))
(define-fun sf64_addend_of ((x sf64_fields) (product (_ BitVec 32))) sf64_addend (concat (gap-of x product) x))
(define-fun sf64_within_reach ((x sf64_addend)) sf64_addend (bvsub x (concat mark (_ bv0 96))))
(define-fun sf64_within_reach.defined ((x sf64_addend)) Bool true)

(define-fun sf64_fused ((s (_ BitVec 32)) (factors sf64_factors) (t (_ BitVec 32)) (x sf64_addend)) sf64_unrounded
  frame)
(define-fun sf64_fused.defined ((s (_ BitVec 32)) (factors sf64_factors) (t (_ BitVec 32)) (x sf64_addend)) Bool
  (let ((gap (gap-of ((_ extract 95 0) x) (sf64_factors.exponent factors))))
    (and (are-terms s factors t ((_ extract 95 0) x))
         (or (= (sf64_addend.gap x) (bvsub gap mark)) (and (= (sf64_addend.gap x) gap) (bvsle gap (_ bv63 32)))))))

(define-fun sf64_fused_cancelled ((x sf64_unrounded)) Bool cancelled)
(define-fun sf64_fused_cancelled.defined ((x sf64_unrounded)) Bool (= x frame))
(define-fun sf64_trim_fused ((x sf64_unrounded)) sf64_unrounded (ite cancelled junk fused))
(define-fun sf64_trim_fused.defined ((x sf64_unrounded)) Bool (= x frame))
(define-fun sf64_normalize_fused ((x sf64_unrounded) (zero-sign (_ BitVec 32))) sf64_unrounded fused)
(define-fun sf64_normalize_fused.defined ((x sf64_unrounded) (zero-sign (_ BitVec 32))) Bool
  (let ((s (bvxor (sign u) (sign v))))
    (and (= x frame) (= zero-sign (concat (ite (= rounding RTN) (bvor s (sign w)) (bvand s (sign w))) (_ bv0 31))))))

(define-fun stages () Bool (and (is-fused fused sum) (is-tame (sf64_unrounded.exponent junk))))

; [functions]

(define-fun result () sf64 (bits ((_ to_fp 11 53) rounding ((_ to_fp 15 55) sum))))

(define-fun given.fma () Bool
  (and (= u (sf64_unpack a)) (= v (sf64_unpack b)) (= w (sf64_unpack c)) usual (not (is-zero w))
       packed stages))
(define-fun claim.fma () Bool (and (sf64_fma_r.defined a b c mode) (= (sf64_fma_r a b c mode) result)))

(define-fun given.unp-fma () Bool
  (and all-well-formed usual (= bias SF64_UNP_ONE) stages))
(define-fun claim.unp-fma () Bool
  (and (sf64_unp_fma_r.defined u v w mode) (= (sf64_unp_fma_r u v w mode) (sf64_unpack result))))
